import type { Database, Statement } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';

const STATEMENTS_KEPT = 200;
const DELETED_AT_ONCE = 1000;

/** Runs SQL, and prepares each text only once. Values are always bound, never part of the text. */
export class Sql {
  private readonly statements = new LRUCache<string, Statement>({ max: STATEMENTS_KEPT });

  constructor(readonly db: Database) {}

  /** @returns the rowid of what it inserted */
  run(text: string, ...values: unknown[]): number {
    return Number(this.prepared(text).run(...values).lastInsertRowid);
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- only the caller knows its columns
  get<Row>(text: string, ...values: unknown[]): Row | undefined {
    return this.prepared(text).get(...values) as Row | undefined;
  }

  all<Row>(text: string, ...values: unknown[]): Row[] {
    return this.prepared(text).all(...values) as Row[];
  }

  /** The statement runs from the start of an iteration to its end, and nothing may be written meanwhile. */
  each<Row>(text: string, ...values: unknown[]): Iterable<Row> {
    return { [Symbol.iterator]: () => this.prepared(text).iterate(...values) as Iterator<Row> };
  }

  /** Deletes rows and gives them, a few at a time. Other statements may run meanwhile. */
  *drain<Row>(table: string, where: string, ...values: unknown[]): Generator<Row, void> {
    const text = `DELETE FROM ${table} WHERE ${where} RETURNING * LIMIT ${DELETED_AT_ONCE}`;
    for (let rows; (rows = this.all<Row>(text, ...values)).length > 0;) yield* rows;
  }

  /** A function that writes those columns of a row, in place of any row with the same key. */
  writerOf<Row>(table: string, columns: readonly (keyof Row & string)[]): (row: Row) => void {
    const text = `REPLACE INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`;
    return (row) => void this.run(text, ...columns.map((column) => row[column]));
  }

  private prepared(text: string): Statement {
    let statement = this.statements.get(text);
    if (!statement) this.statements.set(text, (statement = this.db.prepare(text)));
    return statement;
  }
}
