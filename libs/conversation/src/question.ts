import type { Pills } from './option.js';
import type { Action } from './outcome.js';

/** A question of ours, with what its answer will need. */
export type Question =
  | { readonly reason: 'confirm_stop' }
  | {
      readonly reason: 'confirm_selection';
      readonly listId: string;
      readonly optionId: string;
      readonly verb?: string;
    }
  | { readonly reason: 'confirm_selection'; readonly action: Action }
  /** `text` is the message that the answer applies to the chosen widget. */
  | { readonly reason: 'which_list'; readonly pills: Pills; readonly text: string }
  | { readonly reason: 'which_referent'; readonly listId: string; readonly actions: readonly Action[] };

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
