import { hash } from 'node:crypto';
import type { Write } from '@whichone/conversation';

const RECEIPTS_KEPT = 100;

/** Where in the log the answer to a keyed write is. */
export interface Receipt {
  readonly key: string;
  /** The first revision of each of the write's appends. */
  readonly appends: readonly number[];
  /** The revision of the event that holds the pills of the answer. */
  readonly pills: number | null;
}

export function receiptFor(receipts: readonly Receipt[], key: string | undefined): Receipt | undefined {
  return key === undefined ? undefined : receipts.find((receipt) => receipt.key === key);
}

export function withReceipt(receipts: readonly Receipt[], added: Receipt): Receipt[] {
  return receipts.slice(1 - RECEIPTS_KEPT).concat(added);
}

/** The second append of a write extends the receipt of its first. */
export function withSecondAppend(receipts: readonly Receipt[], second: Receipt): Receipt[] {
  return receipts.map((first) =>
    first.key === second.key ? { ...second, appends: [...first.appends, ...second.appends] } : first,
  );
}

/** It is stored, so it can never change. The order of keys in the request's JSON does not count. */
export function requestHashOf({ type, body }: Write): string {
  return hash('sha256', type + canonical(body), 'base64url').slice(0, 22);
}

function canonical(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, entry]) => `${JSON.stringify(key)}:${canonical(entry)}`).join()}}`;
}
