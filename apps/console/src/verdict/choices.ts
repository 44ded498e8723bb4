import type { FeedbackRequest, Option, SessionState } from '@whichone/client';
import { dataOf, type Entry } from '../conversation/entries.js';
import { describeStatus } from '../words/lists.js';

export type Meant = Pick<FeedbackRequest, 'expectedKind' | 'expectedListId' | 'expectedOptionId'>;

export interface Choice {
  readonly label: string;
  readonly meant: Meant;
}

export interface ChoiceGroup {
  readonly name: string;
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

/** All that the user could have meant at one turn. Each option goes by its list and its place, as labels repeat. */
export function choicesIn({ before, after, earlier, catalog }: Scene): ChoiceGroup[] {
  const list = before?.list;
  const replaced = earlier
    .flatMap(({ events }) => dataOf(events, 'OptionsShown') ?? [])
    .filter(
      ({ listId }, index, all) =>
        listId !== list?.listId && index === all.findLastIndex((other) => other.listId === listId),
    )
    .slice(-EARLIER_LISTS)
    .reverse();
  const targets = catalog.map(({ id, label }): Choice => ({
    label: catalog.some((other) => other.label === label && other.id !== id) ? `${label} (${id})` : label,
    meant: { expectedKind: 'execute', expectedOptionId: id },
  }));
  return [
    ...(list ? [groupOf(`Chat list, ${describeStatus(list.status).label}`, list.listId, list.options)] : []),
    ...after.openWidgets.map(({ id, label, options }) => groupOf(`Widget ${label}`, id, options)),
    ...replaced.map(({ listId, options }, index) => groupOf(`Earlier list ${index + 1}`, listId, options)),
    { name: 'No option', choices: [STOP, NONE] },
    { name: 'Catalog', choices: targets },
  ].filter(({ choices }) => choices.length > 0);
}

function groupOf(name: string, listId: string, options: readonly Option[]): ChoiceGroup {
  const choices = options.map(({ id, label }, index): Choice => ({
    label: `${index + 1}. ${label}`,
    meant: { expectedKind: 'select', expectedListId: listId, expectedOptionId: id },
  }));
  return { name, choices };
}

/** Feedback from a host may name only the option. */
export function isMeant({ meant }: Choice, given: Meant): boolean {
  return (
    meant.expectedOptionId === given.expectedOptionId &&
    meant.expectedKind === (given.expectedKind ?? 'select') &&
    (given.expectedListId === undefined || meant.expectedListId === given.expectedListId)
  );
}
