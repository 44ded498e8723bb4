import type { Pills, Question } from '@whichone/contract';

export function pillsOfQuestion(question: Question | null): Pills | undefined {
  switch (question?.reason) {
    case 'which_list':
      return question.pills;
    case 'which_referent':
      return { listId: question.listId, options: question.actions.map(({ target }) => target) };
    default:
      return undefined;
  }
}
