import { type Freshness, PAGE_SIZE, type PageQuery } from '@whichone/contract';
import { InvalidFilter } from '../errors.js';

/** A response, less what is said of the read models themselves. */
export type Answer<Response> = Omit<Response, keyof Freshness>;

/** The sort key of a page's last row. Rows that are added or erased meanwhile shift nothing. */
export const cursorAt = (key: readonly number[]): string => Buffer.from(key.join()).toString('base64url');

/** @throws InvalidFilter */
export function readCursor(cursor: string | undefined, length: number): number[] | undefined {
  if (cursor === undefined) return undefined;
  const key = Buffer.from(cursor, 'base64url').toString().split(',').map(Number);
  if (key.length === length && key.every(Number.isSafeInteger) && cursorAt(key) === cursor) return key;
  throw badCursor();
}

export const badCursor = (): Error =>
  new InvalidFilter('cursor must be the nextCursor of an earlier page of this route');

/** A page of pasted logs ends early, rather than fill the memory. */
const CHARACTERS_A_PAGE = 4_000_000;

export interface Paged<Row, Item> {
  /** In order. A row's `json` counts towards the size of the page. */
  readonly slices: AsyncIterable<Iterable<Row>> | Iterable<Iterable<Row>>;
  readonly keyOf: (row: Row) => readonly number[];
  readonly itemOf: (row: Row) => Item;
}

/** Reads as many rows as fill a page, and one more to know whether it is the last. */
export async function pageOf<Row extends object, Item>(
  { limit = PAGE_SIZE.usual }: PageQuery,
  { slices, keyOf, itemOf }: Paged<Row, Item>,
): Promise<{ items: Item[]; nextCursor: string | null }> {
  const items: Item[] = [];
  let last: Row | undefined;
  let characters = 0;
  for await (const rows of slices) {
    for (const row of rows) {
      if (last && (items.length === limit || characters > CHARACTERS_A_PAGE))
        return { items, nextCursor: cursorAt(keyOf(last)) };
      items.push(itemOf(row));
      if ('json' in row) characters += String(row.json).length;
      last = row;
    }
  }
  return { items, nextCursor: null };
}
