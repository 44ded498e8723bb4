import type { ListEnd } from '@whichone/client';
import type { RecordedEvent } from '@whichone/engine';
import type { Placed } from '../storage/schema.js';

export interface ListRow extends Placed {
  /** Of its `OptionsShown`. */
  readonly revision: number;
  readonly ending: ListEnd;
  /** The turn that gave it that ending. For an abandoned list: the last turn while it was shown, if any. */
  readonly turn: number | null;
}

/**
 * The chat list after an event. A pick is final; until then, the last thing that happened is how it ended.
 *
 * @param turn the turn that the event is part of, if any
 */
export function listAfter(list: ListRow, event: RecordedEvent, turn: number | null): ListRow {
  if (list.ending === 'picked') return list;
  const ending = endingBy(event, list.ending);
  return ending ? { ...list, ending, turn } : list;
}

function endingBy(event: RecordedEvent, soFar: ListEnd): ListEnd | undefined {
  switch (event.type) {
    case 'OptionSelected':
      return event.data.source === 'widget' ? undefined : 'picked';
    case 'ListPaused':
      return 'paused';
    case 'ListResumed':
      return 'resumed';
    case 'ListClosed':
      return ({ stop: 'stopped', rejected: 'rejected', enumerated: undefined } as const)[event.data.reason];
    case 'TurnCompleted':
      return soFar === 'abandoned' ? soFar : undefined;
    default:
      return undefined;
  }
}
