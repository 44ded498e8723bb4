import type { ListEnd, ListSummary, RecordedEvent } from '@whichone/contract';
import type { Placement } from '../storage/schema.js';

export interface ListRow extends Placement {
  /** Of its `OptionsShown`. */
  readonly revision: number;
  readonly texts: number;
  readonly ending: ListEnd;
  /** The turn that gave it that ending. For an abandoned list: the last turn while it was shown, if any. */
  readonly turn: number | null;
}

export type ListTexts = Pick<ListSummary, 'listId' | 'size' | 'labels'>;

/** How the chat list has ended after an event, if the event has any bearing on that. A pick is final. */
export function endingAfter({ ending }: ListRow, event: RecordedEvent): ListEnd | undefined {
  if (ending === 'picked') return undefined;
  switch (event.type) {
    case 'OptionSelected':
      return event.data.source === 'widget' || event.data.source === 'earlier' ? undefined : 'picked';
    case 'ListPaused':
      return 'paused';
    case 'ListResumed':
      return 'resumed';
    case 'ListClosed':
      return event.data.reason === 'stop'
        ? 'stopped'
        : event.data.reason === 'rejected'
          ? 'rejected'
          : undefined;
    case 'TurnCompleted':
      return ending === 'abandoned' ? ending : undefined;
    default:
      return undefined;
  }
}
