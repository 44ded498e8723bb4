import type { SessionState } from '@whichone/client';
import { describeStatus } from '../words/lists.js';

export interface Change {
  readonly part: string;
  readonly from: string;
  readonly to: string;
}

export const NONE = 'none';
const listed = (names: readonly string[]): string => names.join(', ') || NONE;

/** Each part of the state in a few words. What reads the same has not changed. */
export const PARTS = {
  'Chat list': ({ list }) => (list ? describeStatus(list.status).label : NONE),
  'Open question': ({ question }) => question?.reason.replaceAll('_', ' ') ?? NONE,
  Widgets: ({ openWidgets }) => listed(openWidgets.map(({ label }) => label)),
  Focus: ({ openWidgets, activeWidgetId }) =>
    openWidgets.find(({ id }) => id === activeWidgetId)?.label ?? NONE,
  '“It” means': ({ referents }) => referents[0]?.target.label ?? NONE,
  Running: ({ running }) => listed(running.map(({ target, actionId }) => target?.label ?? actionId)),
  Floor: ({ hostHasFloor }) => (hostHasFloor ? 'the host spoke last' : NONE),
  'Just stopped': ({ stopSuppressed }) => (stopSuppressed ? 'yes' : NONE),
} satisfies Record<string, (state: SessionState) => string>;

export function changesBetween(before: SessionState | null, after: SessionState): Change[] {
  const isReplaced = before?.list && after.list && before.list.listId !== after.list.listId;
  return Object.entries(PARTS)
    .map(([part, describe]) => ({
      part,
      from: before ? describe(before) : NONE,
      to: describe(after) + (describe === PARTS['Chat list'] && isReplaced ? ' (a new list)' : ''),
    }))
    .filter(({ from, to }) => from !== to);
}
