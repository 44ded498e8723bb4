import type { EventData, ListEnd, RecordedEvent } from '@whichone/contract';
import type { Buckets } from '../storage/counts.js';
import type { ReadModels } from '../storage/read-models.js';
import { countList } from './counting.js';
import { endingAfter, type ListRow, type ListTexts } from './list-row.js';
import { placementOf, type Session } from './session-row.js';

const COLUMNS = [
  ...(['at', 'session', 'revision', 'tenant', 'user', 'tags', 'locale'] as const),
  ...(['texts', 'ending', 'turn'] as const),
];
const LABELS_SHOWN = 5;

/** Writes the chat lists of one batch, and keeps the counts equal to what the rows add up to. */
export class Lists {
  private readonly write: (row: ListRow) => void;

  constructor(
    private readonly models: ReadModels,
    private readonly counts: Buckets,
  ) {
    this.write = models.sql.writerOf('lists', COLUMNS);
  }

  /** @param turn the turn that the event is part of, if any */
  apply(session: Session, event: RecordedEvent, turn: number | null): void {
    const { memory } = session;
    if (event.type === 'OptionsShown') {
      const texts = this.models.texts.add(textsOf(event.data));
      const placement = placementOf(session, Date.parse(event.at));
      memory.list = this.put({ ...placement, revision: event.revision, texts, ending: 'abandoned', turn });
    } else if (event.type === 'ListDropped') {
      memory.list = undefined;
    } else if (event.type === 'OptionSelected' && event.data.source === 'earlier') {
      const earlier = this.find(session, event.data.listId);
      if (earlier && earlier.ending !== 'picked') this.end(earlier, 'picked', session, turn);
    } else {
      if (event.type === 'ListResumed') memory.list ??= this.find(session, event.data.listId);
      const ending = memory.list && endingAfter(memory.list, event);
      if (memory.list && ending) memory.list = this.end(memory.list, ending, session, turn);
    }
  }

  /** @param erased takes what the counts lose */
  erase(session: number, erased: Buckets): void {
    for (const list of this.models.sql.drain<ListRow>('lists', 'session = ?', session)) {
      countList(erased.tallyOf(list), list, -1);
      this.models.texts.blank(list.texts);
    }
  }

  /** A channel may give the locale only with a message, so a list takes that of the turn that ends it. */
  private end(list: ListRow, ending: ListEnd, { locale }: Session, turn: number | null): ListRow {
    countList(this.counts.tallyOf(list), list, -1);
    return this.put({ ...list, ending, turn, locale });
  }

  private put(list: ListRow): ListRow {
    this.write(list);
    countList(this.counts.tallyOf(list), list, 1);
    return list;
  }

  private find({ id }: Session, listId: string): ListRow | undefined {
    return this.models.sql.get<ListRow>(
      `SELECT l.* FROM lists l JOIN texts ON texts.id = l.texts
       WHERE session = ? AND json -> 'listId' = ? ORDER BY revision DESC`,
      ...[id, JSON.stringify(listId)],
    );
  }
}

function textsOf({ listId, options }: EventData['OptionsShown']): ListTexts {
  return { listId, size: options.length, labels: options.slice(0, LABELS_SHOWN).map(({ label }) => label) };
}
