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

type Shown = Extract<RecordedEvent, { type: 'OptionsShown' }>;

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
      memory.list = this.show(session, event, turn);
    } else if (event.type === 'ListDropped') {
      memory.list = undefined;
    } else if (event.type === 'OptionSelected' && event.data.source === 'earlier') {
      // A host may give all its lists one id.
      const earlier = this.find(session, event.data.listId, memory.list?.revision);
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

  private show(session: Session, { data, at, revision }: Shown, turn: number | null): ListRow {
    const texts = textsOf(data);
    // A turn shows a list of the session's again when it goes back to it: "back to the flights".
    const earlier = turn === null ? undefined : this.findSame(session, texts);
    if (earlier) return earlier.ending === 'picked' ? earlier : this.end(earlier, 'resumed', session, turn);
    const placement = placementOf(session, Date.parse(at));
    return this.put({
      ...placement,
      revision,
      texts: this.models.texts.add(texts),
      ending: 'abandoned',
      turn,
    });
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

  /** @param except the revision of a list that is not meant */
  private find(session: Session, listId: string, except = -1): ListRow | undefined {
    return this.newest(session, "json -> 'listId' = ? AND revision <> ?", JSON.stringify(listId), except);
  }

  private findSame(session: Session, texts: ListTexts): ListRow | undefined {
    return this.newest(session, 'json = ?', JSON.stringify(texts));
  }

  private newest({ id }: Session, condition: string, ...values: unknown[]): ListRow | undefined {
    return this.models.sql.get<ListRow>(
      `SELECT l.* FROM lists l JOIN texts ON texts.id = l.texts
       WHERE session = ? AND ${condition} ORDER BY revision DESC`,
      ...[id, ...values],
    );
  }
}

function textsOf({ listId, options }: EventData['OptionsShown']): ListTexts {
  return { listId, size: options.length, labels: options.slice(0, LABELS_SHOWN).map(({ label }) => label) };
}
