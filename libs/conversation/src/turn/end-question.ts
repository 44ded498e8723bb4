import type { ConversationEvent, Question, QuestionEnd } from '@whichone/contract';

export function endQuestion(question: Question | null, reason: QuestionEnd): ConversationEvent[] {
  return question ? [{ type: 'QuestionEnded', data: { question: question.reason, reason } }] : [];
}
