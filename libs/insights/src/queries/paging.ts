import type { Freshness } from '@whichone/client';
import { InvalidFilter } from '../errors.js';

export const PAGE_SIZE = { usual: 50, most: 1000 } as const;

/** A response, less what is said of the read models themselves. */
export type Answer<Response> = Omit<Response, keyof Freshness>;

/** The sort key of a page's last row. Rows that are added or erased meanwhile shift nothing. */
export const cursorAt = (key: readonly number[]): string => Buffer.from(key.join()).toString('base64url');

/** @throws InvalidFilter */
export function readCursor(cursor: string | undefined, length: number): number[] | undefined {
  if (cursor === undefined) return undefined;
  const key = Buffer.from(cursor, 'base64url').toString().split(',').map(Number);
  if (key.length === length && key.every(Number.isSafeInteger) && cursorAt(key) === cursor) return key;
  throw new InvalidFilter('cursor must be the nextCursor of an earlier page of this route');
}
