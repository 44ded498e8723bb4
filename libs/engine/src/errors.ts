import { type SessionKey, sessionOfKey } from '@whichone/contract';
import { StoreUnusable } from './ports/index.js';

/** As its host knows it. */
export const nameOf = (key: SessionKey): string => `session ${sessionOfKey(key).sessionId}`;

export class UnknownSession extends Error {
  override readonly name = 'UnknownSession';

  constructor(key: SessionKey) {
    super(`${nameOf(key)} does not exist`);
  }
}

export class ErasedSession extends Error {
  override readonly name = 'ErasedSession';

  constructor(key: SessionKey) {
    super(`${nameOf(key)} was erased`);
  }
}

/** The session never reached the revision, or it was purged. */
export class UnknownRevision extends Error {
  override readonly name = 'UnknownRevision';

  constructor(key: SessionKey, revision: number) {
    super(`${nameOf(key)} holds no revision ${revision}`);
  }
}

export class IdempotencyKeyReused extends Error {
  override readonly name = 'IdempotencyKeyReused';

  constructor() {
    super('Idempotency-Key was already used for another request in this session');
  }
}

/** The request can be sent again shortly. `scope` says whether its session asked too much, or we fell short. */
export class Overloaded extends Error {
  override readonly name = 'Overloaded';

  constructor(
    readonly scope: 'session' | 'service',
    message: string,
  ) {
    super(message);
  }
}

/** For a request under which the session was purged. After an expiry, sending it again will work. */
export function purgedMeanwhile(key: SessionKey, isErased: boolean): Error {
  return isErased ? new ErasedSession(key) : new Overloaded('service', `${nameOf(key)} has just expired`);
}

/** Events that a later release wrote. Guessing at them could corrupt a session. */
export class NewerFormat extends StoreUnusable {
  constructor(key: SessionKey, found: number, known: number) {
    super(
      `${nameOf(key)} holds events of schema version ${found}, and this release reads up to ${known}: upgrade whichone`,
    );
  }
}
