import type { FeedbackRequest, Option, Outcome, SessionState } from '@whichone/client';
import { dataOf, type Entry } from '../conversation/entries.js';
import { describeStatus } from '../words/lists.js';

export type Meant = Pick<FeedbackRequest, 'expectedKind' | 'expectedListId' | 'expectedOptionId'>;

export interface Choice {
  readonly label: string;
  readonly meant: Meant;
}

export interface ChoiceGroup {
  readonly name: string;
  /** If its choices are the options of a list. */
  readonly listId?: string;
  readonly choices: readonly Choice[];
}

export const STOP: Choice = { label: 'To stop', meant: { expectedKind: 'stop' } };
export const NONE: Choice = { label: 'None of these: it was for the host', meant: { expectedKind: 'pass' } };

/** As many as a session holds. */
const EARLIER_LISTS = 3;

export interface Scene {
  readonly before: SessionState | null;
  /** A message can bring its own screen, so only this has the widgets that the user saw. */
  readonly after: SessionState;
  readonly earlier: readonly Entry[];
  readonly catalog: readonly Option[];
}

interface List {
  readonly listId: string;
  readonly options: readonly Option[];
  readonly firstNumber?: number;
}

/** All that one turn could have come to. Each option goes by its list and its number, as labels repeat. */
export function choicesIn({ before, after, earlier, catalog }: Scene): ChoiceGroup[] {
  const list = before?.list;
  const replaced = after.policy.earlierLists ? listsBefore(list?.listId, earlier) : [];
  const targets = catalog.map(({ id, label }): Choice => ({
    label: catalog.some((other) => other.label === label && other.id !== id) ? `${label} (${id})` : label,
    meant: { expectedKind: 'execute', expectedOptionId: id },
  }));
  return [
    ...(list ? [groupOf(`Chat list, ${describeStatus(list.status).label}`, list)] : []),
    ...after.openWidgets.map(({ id, label, options }) => groupOf(`Widget ${label}`, { listId: id, options })),
    ...replaced.map((each, index) => groupOf(`Earlier list ${index + 1}`, each)),
    { name: 'No option', choices: [STOP, NONE] },
    { name: 'Catalog', choices: targets },
  ].filter(({ choices }) => choices.length > 0);
}

/** The replaced lists that the session still holds, newest first. */
function listsBefore(currentId: string | undefined, entries: readonly Entry[]): List[] {
  const lastReset = entries.findLastIndex(({ events }) => dataOf(events, 'SessionReset'));
  return entries
    .slice(lastReset + 1)
    .flatMap(({ events }) => dataOf(events, 'OptionsShown') ?? [])
    .reverse()
    .filter(({ listId }, index, all) => index === all.findIndex((other) => other.listId === listId))
    .filter(({ listId }) => listId !== currentId)
    .slice(0, EARLIER_LISTS);
}

function groupOf(name: string, { listId, options, firstNumber = 1 }: List): ChoiceGroup {
  const choices = options.map(({ id, label }, index): Choice => ({
    label: `${firstNumber + index}. ${label}`,
    meant: { expectedKind: 'select', expectedListId: listId, expectedOptionId: id },
  }));
  return { name, listId, choices };
}

/** Feedback from a host may name only the option. */
export function isMeant({ meant }: Choice, given: Meant): boolean {
  return (
    meant.expectedOptionId === given.expectedOptionId &&
    meant.expectedKind === (given.expectedKind ?? 'select') &&
    (given.expectedListId === undefined || meant.expectedListId === given.expectedListId)
  );
}

/** A wrong turn cannot have been meant to do what it did: its test would pass. */
export function isAsItWent(choice: Choice, outcome: Outcome | undefined): boolean {
  switch (outcome?.kind) {
    case 'select':
      return isMeant(choice, { expectedListId: outcome.listId, expectedOptionId: outcome.option.id });
    case 'execute':
      return isMeant(choice, { expectedKind: 'execute', expectedOptionId: outcome.action.target.id });
    default:
      return choice.meant.expectedKind === outcome?.kind;
  }
}
