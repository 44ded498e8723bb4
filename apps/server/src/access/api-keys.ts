import { createHash, timingSafeEqual } from 'node:crypto';
import { BadSettings } from '../options.js';
import { type Scope, SCOPES } from './scopes.js';

interface Key {
  readonly scope: Scope;
  readonly digest: Buffer;
}

const MIN_SECRET_LENGTH = 16;

const digestOf = (secret: string): Buffer => createHash('sha256').update(secret).digest();

export class ApiKeys {
  private readonly keys: Key[] = [];

  /** @param text `scope:secret,…`. Errors tell keys by their place, since any part of one may be the secret. */
  constructor(text: string) {
    for (const [index, entry] of text.split(',').entries()) {
      const refuse = (reason: string) => new BadSettings(`WHICHONE_API_KEYS: key ${index + 1} ${reason}`);
      const [, name, secret] = /^([^:]*):(.*)$/s.exec(entry.trim()) ?? [];
      const scope = SCOPES.find((known) => known === name);
      if (secret === undefined) throw refuse('is malformed: write scope:secret');
      if (!scope) throw refuse(`has an unknown scope: use one of ${SCOPES.join(', ')}`);
      if (/[^!-~]/.test(secret)) throw refuse('is malformed: a secret is ASCII with no spaces');
      if (secret.length < MIN_SECRET_LENGTH) {
        throw refuse(`is too short: a secret has at least ${MIN_SECRET_LENGTH} characters`);
      }
      if (this.scopeOf(secret)) throw refuse('has the same secret as an earlier key');
      this.keys.push({ scope, digest: digestOf(secret) });
    }
  }

  /** Compares digests, and every one of them, so that the time taken says nothing about any secret. */
  scopeOf(secret: string): Scope | undefined {
    const digest = digestOf(secret);
    return this.keys.filter((key) => timingSafeEqual(key.digest, digest))[0]?.scope;
  }
}
