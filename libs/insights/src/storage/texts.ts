import { readMeta, writeMeta } from './meta.js';
import { parseStored } from './parse-stored.js';
import type { Sql } from './sql.js';

const WORTH_COMPACTING = { bytes: 8 * 1024 * 1024, shareOfFile: 0.25 };

/**
 * The one table that holds what people and hosts wrote.
 *
 * SQLite leaves copies of the rows that it moves between pages, where `secure_delete` cannot reach them. So
 * these rows never move: they are added at the end, never changed, and removed by overwriting them with as many
 * zeros. JSON keeps every string exact, NUL and lone surrogates included.
 */
export class Texts {
  private blanked = 0;

  constructor(private readonly sql: Sql) {}

  add(value: unknown, searchable = ''): number {
    return this.sql.run('INSERT INTO texts VALUES (NULL, ?, ?)', JSON.stringify(value), searchable);
  }

  read(id: number): unknown {
    return parseStored(this.sql.get<{ json: string }>('SELECT json FROM texts WHERE id = ?', id)?.json);
  }

  searchable(id: number): string {
    return (
      this.sql.get<{ searchable: string }>('SELECT searchable FROM texts WHERE id = ?', id)?.searchable ?? ''
    );
  }

  /** @returns the id of the row that takes its place */
  replace(id: number, value: unknown): number {
    const replacement = this.add(value, this.searchable(id));
    this.blank(id);
    return replacement;
  }

  blank(id: number): void {
    const row = this.sql.get<{ bytes: number }>(
      `UPDATE texts SET json = zeroblob(octet_length(json)), searchable = zeroblob(octet_length(searchable))
       WHERE id = ? RETURNING length(json) + length(searchable) AS bytes`,
      id,
    );
    this.blanked += row?.bytes ?? 0;
  }

  /** Ends a transaction's work. */
  save(): void {
    if (this.blanked > 0) writeMeta(this.sql, 'blankBytes', this.blankBytes() + this.blanked);
    this.blanked = 0;
  }

  /**
   * Gives back the space of blanked rows, once that is worth rewriting the file. Deleting them moves others,
   * so `blankBytes` stands until the rewrite is done, and an interrupted one is repeated.
   *
   * @returns whether it did
   */
  compact(): boolean {
    const file = this.sql.get<{ bytes: number }>(
      'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size',
    );
    const threshold = Math.max(WORTH_COMPACTING.bytes, WORTH_COMPACTING.shareOfFile * (file?.bytes ?? 0));
    if (this.blankBytes() < threshold) return false;
    this.sql.db.exec("DELETE FROM texts WHERE typeof(json) = 'blob'; VACUUM");
    writeMeta(this.sql, 'blankBytes', 0);
    return true;
  }

  private blankBytes(): number {
    return readMeta(this.sql, 'blankBytes') ?? 0;
  }
}
