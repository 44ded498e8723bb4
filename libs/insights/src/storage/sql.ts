import type { Database, Statement } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';

const STATEMENTS_KEPT = 200;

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

  /** Nothing may be written until the iteration has ended. */
  each<Row>(text: string, ...values: unknown[]): IterableIterator<Row> {
    return this.prepared(text).iterate(...values) as IterableIterator<Row>;
  }

  private prepared(text: string): Statement {
    let statement = this.statements.get(text);
    if (!statement) this.statements.set(text, (statement = this.db.prepare(text)));
    return statement;
  }
}
