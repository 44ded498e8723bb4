import type { Damage } from './event-store.js';

/** EventStoreDB takes 1 MiB at most, and every store refuses the same appends so that sessions can move. */
export const MAX_APPEND_BYTES = 900 * 1024;

export class RevisionConflict extends Error {
  override readonly name = 'RevisionConflict';

  constructor(stream: string, expectedRevision: number) {
    super(`stream ${stream} is not at revision ${expectedRevision}`);
  }
}

export class AppendTooLarge extends Error {
  override readonly name = 'AppendTooLarge';

  constructor(bytes: number) {
    super(`the write would store ${bytes} bytes, and the limit is ${MAX_APPEND_BYTES}`);
  }
}

/** The store is away, full or overloaded. After an append, nobody knows whether it landed. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';
}

/** The store cannot be used as it is set up: a bad URL, a folder that cannot be written, a newer format. */
export class StoreUnusable extends Error {
  override readonly name = 'StoreUnusable';
}

/** One stream cannot be read, and trying again will not help. The others are not affected. */
export class DamagedStream extends Error {
  override readonly name = 'DamagedStream';

  constructor(readonly damage: Damage) {
    super(`stream ${damage.stream} is damaged at revision ${damage.revision}: ${damage.cause}`);
  }
}

export class UnknownPosition extends Error {
  override readonly name = 'UnknownPosition';

  constructor(position: string) {
    super(`the log does not reach position ${position}`);
  }
}
