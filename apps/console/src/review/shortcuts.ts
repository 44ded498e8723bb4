import type { Outcome } from '@whichone/client';
import { type Choice, type ChoiceGroup, isAsItWent, NONE, STOP } from '../verdict/choices.js';
import type { Verdict } from '../verdict/use-verdict.js';

const MOST_DIGITS = 9;

export interface Shortcut {
  readonly key: string;
  readonly does: string;
  readonly verdict: Verdict;
}

/** The digits count in one list: that which the turn picked from, or else the first. */
export function shortcutsFor(outcome: Outcome | undefined, groups: readonly ChoiceGroup[]): Shortcut[] {
  const lists = groups.filter(({ listId }) => listId !== undefined);
  const pickedFrom = outcome && 'source' in outcome ? outcome.listId : undefined;
  const options = (lists.find(({ listId }) => listId === pickedFrom) ?? lists[0])?.choices ?? [];
  const meaning = (key: string, words: string, choice: Choice): Shortcut[] =>
    isAsItWent(choice, outcome)
      ? []
      : [{ key, does: `They meant ${words}`, verdict: { verdict: 'wrong', ...choice.meant } }];

  return [
    { key: 'r', does: 'Right', verdict: { verdict: 'right' } },
    { key: 'w', does: 'Wrong', verdict: { verdict: 'wrong' } },
    ...options
      .slice(0, MOST_DIGITS)
      .flatMap((choice, index) => meaning(String(index + 1), choice.label.replace(/^\d+\. /, ''), choice)),
    ...meaning('s', 'to stop', STOP),
    ...meaning('n', 'none of these', NONE),
    { key: 'u', does: 'Unmark', verdict: { verdict: 'none' } },
  ];
}
