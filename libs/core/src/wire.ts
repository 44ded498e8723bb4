// What HTTP does to a call on its way, so that a host cannot tell this side of it from the other.
import { ProblemError } from '@whichone/client';
import { LIMITS } from '@whichone/contract';
import { refusalOf } from '@whichone/engine';

const RETRY_AFTER_MS = 1000;
const SHORT_TEXT = 1000;
const LONGEST_UTF8_OF_A_CODE_UNIT = 3;

const TITLES: Partial<Record<number, string>> = {
  400: 'Bad Request',
  404: 'Not Found',
  410: 'Gone',
  413: 'Payload Too Large',
  422: 'Unprocessable Entity',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

/** What the host gave, as plain JSON. It may change its own afterwards, and no session is the worse. */
export const asSent = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** The same for an answer, which is JSON already but for its `undefined`s. By way of text, it is a sixth of a turn. */
export function asReceived<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(asReceived) as T;
  // Assigning would take this key of a payload for the prototype.
  if (Object.hasOwn(value, '__proto__')) return asSent(value);
  const copy = {} as T & object;
  for (const key in value) {
    const part = value[key];
    if (part !== undefined) copy[key] = asReceived(part);
  }
  return copy;
}

interface Body {
  readonly json: unknown;
  readonly bytes: number;
}

/** As `asSent`, within the service's limit. */
export function bodyOf(given: unknown = {}): Body {
  const text = JSON.stringify(given);
  const mayBeOver = text.length * LONGEST_UTF8_OF_A_CODE_UNIT > LIMITS.bodyBytes;
  const bytes = mayBeOver ? new TextEncoder().encode(text).length : text.length;
  if (bytes > LIMITS.bodyBytes)
    throw problem(413, `body is too large: the limit is ${LIMITS.bodyBytes} bytes`);
  return { json: JSON.parse(text), bytes };
}

/** A string needs no copy, and a short one no measuring. */
export function bodyOfText(text: string): Body {
  return text.length <= SHORT_TEXT ? { json: { text }, bytes: text.length } : bodyOf({ text });
}

/** The `ProblemError` that the service would answer with, or the error itself if it is none of Whichone's. */
export function problemOf(error: unknown): unknown {
  const refusal = refusalOf(error);
  return refusal ? Object.assign(problem(refusal.status, refusal.detail), { cause: error }) : error;
}

/** An abort ends the wait and not the work: as over HTTP, a write may still take effect. */
export async function call<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted();
  try {
    return await (signal ? untilAborted(work, signal) : work());
  } catch (error) {
    throw problemOf(error);
  }
}

function untilAborted<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  let giveUp = (): void => undefined;
  return new Promise<T>((resolve, reject) => {
    giveUp = () => reject(signal.reason as Error);
    signal.addEventListener('abort', giveUp);
    work().then(resolve, reject);
  }).finally(() => signal.removeEventListener('abort', giveUp));
}

function problem(status: number, detail: string): ProblemError {
  const body = { type: 'about:blank', title: TITLES[status] ?? 'Error', status, detail };
  return new ProblemError(body, status === 429 || status === 503 ? RETRY_AFTER_MS : undefined);
}
