import type { ConversationEvent, QuestionEnd } from '../events.js';
import type { Question } from '../question.js';

export function endQuestion(question: Question | null, reason: QuestionEnd): ConversationEvent[] {
  return question ? [{ type: 'QuestionEnded', data: { question: question.reason, reason } }] : [];
}
