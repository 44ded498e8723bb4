import { type SessionKey, sessionOfKey, type SessionRef } from '@whichone/contract';
import { nameOf } from '../errors.js';
import { StoreUnusable } from '../ports/index.js';

/** Why a stored session cannot be read. */
export interface SessionDamage extends SessionRef {
  readonly key: SessionKey;
  /** One that the unreadable append holds, or the first that is missing. */
  readonly revision: number;
  /** In our own words: it is logged, so it never quotes what is stored. */
  readonly cause: string;
}

export function damageOf(key: SessionKey, revision: number, cause: string): SessionDamage {
  return { key, ...sessionOfKey(key), revision, cause };
}

/** Trying again will not help. Other sessions are not affected, and this one can still be erased. */
export class DamagedSession extends Error {
  override readonly name = 'DamagedSession';

  constructor(
    readonly damage: SessionDamage,
    options?: ErrorOptions,
  ) {
    super(`${nameOf(damage.key)} is damaged at revision ${damage.revision}: ${damage.cause}`, options);
  }
}

/** The sessions that started with these defaults cannot be read. */
export class LostDefaults extends StoreUnusable {
  constructor(hash: string) {
    super(`the store has lost the defaults with hash ${hash}`);
  }
}
