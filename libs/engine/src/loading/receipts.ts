import type { Utterance, Write } from '@whichone/contract';
import { shortDigest } from '../digest.js';
import { canonicalJson } from '../json.js';

const RECEIPTS_KEPT = 100;

/** What tells that a write is a repeat of an earlier one. Either will do. */
export interface Identity {
  /** The host's idempotency key. */
  readonly key?: string;
  /** The fingerprint of the user's message. */
  readonly message?: string;
}

/** Where in the log the answer to a write is. */
export interface Receipt extends Identity {
  /** The first revision of each of the write's appends. */
  readonly appends: readonly number[];
  /** The revision of the event that holds the pills of the answer. */
  readonly pills: number | null;
  /** Their id, where a question offered the options of that event under one of its own. */
  readonly pillsId?: string | undefined;
}

export function receiptFor(receipts: readonly Receipt[], { key, message }: Identity): Receipt | undefined {
  const byKey = key === undefined ? undefined : receipts.find((receipt) => receipt.key === key);
  if (byKey || message === undefined) return byKey;
  return receipts.find((receipt) => receipt.message === message);
}

export function withReceipt(receipts: readonly Receipt[], added: Receipt): readonly Receipt[] {
  if (added.key === undefined && added.message === undefined) return receipts;
  return [...receipts.slice(1 - RECEIPTS_KEPT), added];
}

/** The second append of a write extends the receipt of its first, which began at revision `first`. */
export function withSecondAppend(
  receipts: readonly Receipt[],
  first: number,
  { appends, pills, pillsId }: Receipt,
): readonly Receipt[] {
  return receipts.map((receipt) =>
    receipt.appends[0] === first ? { ...receipt, appends: [first, ...appends], pills, pillsId } : receipt,
  );
}

/** Channels deliver a message twice under one id, and an edited message under that id too. */
export function fingerprintOf({ messageId, text }: Utterance): string | undefined {
  return messageId === undefined ? undefined : shortDigest(JSON.stringify([messageId, text]));
}

/** It is stored, so it can never change. The order of keys in the request's JSON does not count. */
export function requestHashOf({ type, body }: Write): string {
  return shortDigest(type + canonicalJson(body));
}
