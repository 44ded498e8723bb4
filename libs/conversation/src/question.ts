import type { Option, Pills, Question } from '@whichone/contract';

/** A question that only wants a yes or a no offers the options of the `active` list, under an id of its own. */
export function pillsOfQuestion(
  question: Question | null,
  active: readonly Option[] = [],
): Pills | undefined {
  switch (question?.reason) {
    case 'which_list':
    case 'which_option':
      return question.pills;
    case 'which_referent':
      return { listId: question.listId, options: question.actions.map(({ target }) => target) };
    default:
      return question?.pillsId === undefined ? undefined : { listId: question.pillsId, options: active };
  }
}
