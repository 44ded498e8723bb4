import { StoreUnusable } from './ports/index.js';

export class UnknownSession extends Error {
  override readonly name = 'UnknownSession';

  constructor(sessionId: string) {
    super(`session ${sessionId} does not exist`);
  }
}

export class ErasedSession extends Error {
  override readonly name = 'ErasedSession';

  constructor(sessionId: string) {
    super(`session ${sessionId} was erased`);
  }
}

/** The session never reached the revision, or it was purged. */
export class UnknownRevision extends Error {
  override readonly name = 'UnknownRevision';

  constructor(sessionId: string, revision: number) {
    super(`session ${sessionId} holds no revision ${revision}`);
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
export function purgedMeanwhile(sessionId: string, isErased: boolean): Error {
  return isErased
    ? new ErasedSession(sessionId)
    : new Overloaded('service', `session ${sessionId} has just expired`);
}

/** Events that a later release wrote. Guessing at them could corrupt a session. */
export class NewerFormat extends StoreUnusable {
  constructor(sessionId: string, found: number, known: number) {
    super(
      `session ${sessionId} holds events of schema version ${found}, and this release reads up to ${known}: upgrade whichone`,
    );
  }
}
