import { foldText } from '../fold-text.js';
import type { ReadModels } from '../storage/read-models.js';
import { CountChanges } from './count-changes.js';
import type { ListRow } from './list-row.js';
import { measureList, measureTurn } from './measures.js';
import type { Session } from './session-row.js';
import type { Counts } from './tally.js';
import type { Turn, TurnRow, TurnWords } from './turn-row.js';

const ERASED_AT_ONCE = 1000;

/** Writes the turns and lists of one batch, and keeps the counts equal to what the rows add up to. */
export class Rows {
  private readonly counted = new CountChanges();
  private readonly erased = new CountChanges();

  constructor(private readonly models: ReadModels) {}

  addTurn({ row, words }: Turn): void {
    row.words = this.models.words.add(words, foldText(words.text ?? ''));
    this.putTurn(row);
  }

  /** Does nothing if the turn was purged before it could be projected. */
  changeTurn(session: Session, turn: number, change: (turn: Turn) => void): void {
    const { sql, words } = this.models;
    const row = sql.get<TurnRow>('SELECT * FROM turns WHERE session = ? AND turn = ?', session.id, turn);
    if (!row) return;
    measureTurn(this.counted.tallyOf(row), row, -1);
    const before = words.read(row.words) as TurnWords;
    const changed = { row, words: { ...before } };
    change(changed);
    if (JSON.stringify(changed.words) === JSON.stringify(before)) {
      this.putTurn(row);
      return;
    }
    words.blank(row.words);
    this.addTurn(changed);
  }

  putList(list: ListRow, before?: ListRow): void {
    const { at, session, revision, user, tags, ending, turn } = list;
    this.models.sql.run(
      'REPLACE INTO lists VALUES (?, ?, ?, ?, ?, ?, ?)',
      ...[at, session, revision, user, tags, ending, turn],
    );
    const tally = this.counted.tallyOf(list);
    if (before) measureList(tally, before, -1);
    measureList(tally, list, 1);
  }

  erase(session: Session): void {
    const { sql, words, labels } = this.models;
    for (const turn of this.drain<TurnRow>('turns', session)) {
      measureTurn(this.erased.tallyOf(turn), turn, -1);
      words.blank(turn.words);
    }
    for (const list of this.drain<ListRow>('lists', session))
      measureList(this.erased.tallyOf(list), list, -1);
    for (const label of session.memory.labels) labels.release(label);
    sql.run('DELETE FROM sessions WHERE id = ?', session.id);
    this.models.noteErasure();
  }

  /** @returns what the batch adds to the totals, which an erasure never lowers */
  save(): Counts {
    this.models.words.save();
    this.erased.save(this.models.sql);
    return this.counted.save(this.models.sql);
  }

  private putTurn(row: TurnRow): void {
    this.models.sql.run(
      'REPLACE INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      ...[row.at, row.session, row.turn, row.revision, row.user, row.tags, row.words],
      ...[row.kind, row.reason, row.source, row.via, row.rule, row.settledBy],
      ...[row.unresolved, row.corrected, row.verdict],
      ...[row.elapsedMs, row.modelMs, row.inputTokens, row.outputTokens, row.sets, row.events],
    );
    measureTurn(this.counted.tallyOf(row), row, 1);
  }

  private *drain<Row>(table: 'turns' | 'lists', session: Session): Generator<Row> {
    const text = `DELETE FROM ${table} WHERE session = ? RETURNING * LIMIT ${ERASED_AT_ONCE}`;
    for (let rows; (rows = this.models.sql.all<Row>(text, session.id)).length > 0;) yield* rows;
  }
}
