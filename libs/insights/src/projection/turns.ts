import { searchableText } from '../fold-text.js';
import type { Buckets } from '../storage/counts.js';
import type { ReadModels } from '../storage/read-models.js';
import type { Placement } from '../storage/schema.js';
import { addToSearch, removeFromSearch } from '../storage/search-index.js';
import { addTerm, messageTerm, removeTerms, wordTerm } from '../storage/terms.js';
import { countTurn } from './counting.js';
import { newTurn, type Turn, type TurnRow, type TurnTexts } from './turn-row.js';

const COLUMNS = Object.keys(newTurn({} as Placement, 0, 0).row) as (keyof TurnRow)[];

interface Draft extends Turn {
  /** As the file has it, unless it is new. */
  readonly stored?: { readonly row: TurnRow; readonly json: string };
}

/**
 * The turns that a batch adds or changes. Each is written once, however often it changed, and the counts, the
 * search index and the terms are kept equal to what the rows hold.
 */
export class Turns {
  private readonly drafts = new Map<string, Draft>();
  private readonly lastSeqs = new Map<number, number>();
  private readonly put: (row: TurnRow) => void;

  constructor(
    private readonly models: ReadModels,
    private readonly counts: Buckets,
  ) {
    this.put = models.sql.writerOf('turns', COLUMNS);
  }

  add(placement: Placement, turn: number): Turn {
    const draft = newTurn(placement, this.nextSeq(placement.at), turn);
    this.drafts.set(`${placement.session} ${turn}`, draft);
    return draft;
  }

  /** The turn, to be changed in place. Nothing if it was purged before it could be projected. */
  edit(session: number, turn: number): Turn | undefined {
    const key = `${session} ${turn}`;
    const draft = this.drafts.get(key) ?? this.load(session, turn);
    if (draft) this.drafts.set(key, draft);
    return draft;
  }

  save(): void {
    // FTS5 starts a new segment whenever a row comes out of order.
    const drafts = [...this.drafts.values()].sort((a, b) => a.row.at - b.row.at || a.row.seq - b.row.seq);
    this.drafts.clear();
    for (const draft of drafts) this.write(draft);
  }

  /** @param erased takes what the counts lose */
  erase(session: number, erased: Buckets): void {
    const { sql, texts } = this.models;
    this.save();
    for (const row of sql.drain<TurnRow>('turns', 'session = ?', session)) {
      countTurn(erased.tallyOf(row), row, -1);
      removeTerms(sql, row);
      removeFromSearch(sql, row, texts.searchable(row.texts));
      texts.blank(row.texts);
    }
  }

  private load(session: number, turn: number): Draft | undefined {
    const row = this.models.sql.get<TurnRow>(
      'SELECT * FROM turns WHERE session = ? AND turn = ?',
      session,
      turn,
    );
    if (!row) return undefined;
    const texts = this.models.texts.read(row.texts) as TurnTexts;
    return { row: { ...row }, texts, stored: { row, json: JSON.stringify(texts) } };
  }

  private write({ row, texts, stored }: Draft): void {
    const { sql } = this.models;
    if (!stored) {
      const searchable = searchableText(texts.text ?? '');
      row.texts = this.models.texts.add(texts, searchable);
      addToSearch(sql, row, searchable);
    } else if (JSON.stringify(texts) !== stored.json) {
      row.texts = this.models.texts.replace(row.texts, texts);
    }
    this.put(row);
    if (stored) countTurn(this.counts.tallyOf(stored.row), stored.row, -1);
    countTurn(this.counts.tallyOf(row), row, 1);

    // A turn has no terms until it is complete, and they never change after that.
    if (stored && stored.row.kind !== 'pending') return;
    if (row.unresolved) addTerm(sql, row, messageTerm(texts.text ?? ''));
    for (const word of texts.unknownWords ?? []) addTerm(sql, row, wordTerm(word, row.locale));
  }

  private nextSeq(at: number): number {
    const last =
      this.lastSeqs.get(at) ??
      this.models.sql.get<{ seq: number | null }>('SELECT max(seq) AS seq FROM turns WHERE at = ?', at)?.seq;
    const seq = (last ?? -1) + 1;
    this.lastSeqs.set(at, seq);
    return seq;
  }
}
