import { InvalidRequest } from '@whichone/contract';
import { InvalidCommand } from '@whichone/conversation';
import {
  ErasedSession,
  IdempotencyKeyReused,
  NewerFormat,
  Overloaded,
  UnknownRevision,
  UnknownSession,
} from './errors.js';
import { DamagedSession, LostDefaults } from './log/damage.js';
import { AppendTooLarge, StoreUnavailable } from './ports/index.js';

/** The `status` and `detail` of the problem that a host gets, over HTTP or in process. */
export interface Refusal {
  readonly status: number;
  readonly detail: string;
}

/** The errors whose messages are written for the host. */
const STATUSES = [
  [InvalidRequest, 400],
  [InvalidCommand, 400],
  [UnknownSession, 404],
  [ErasedSession, 410],
  [AppendTooLarge, 413],
  [IdempotencyKeyReused, 422],
  [DamagedSession, 500],
  [LostDefaults, 500],
  // During an upgrade, another replica can read the session.
  [NewerFormat, 503],
] as const;

/** What to tell the host of an error from the engine. There is nothing to tell of a bug. */
export function refusalOf(error: unknown): Refusal | undefined {
  if (error instanceof UnknownRevision)
    return { status: 400, detail: `at is out of range: ${error.message}` };
  if (error instanceof Overloaded)
    return { status: error.scope === 'session' ? 429 : 503, detail: error.message };
  if (error instanceof StoreUnavailable) {
    const detail = 'the event store is unavailable or full: retry, with the same Idempotency-Key';
    return { status: 503, detail };
  }
  for (const [type, status] of STATUSES) if (error instanceof type) return { status, detail: error.message };
  return undefined;
}
