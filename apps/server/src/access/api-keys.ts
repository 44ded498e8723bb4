import { createHash } from 'node:crypto';
import { type Access, SCOPES, TenantName } from '@whichone/contract';
import { BadSettings } from '../options.js';

const MIN_SECRET_LENGTH = 16;

/** All that follows the first colon is the secret, which may itself hold `@` and `:`. */
const ENTRY = /^([^:@]*)(?:@([^:]*))?:(.*)$/s;

/** Keys are found by their digests, so the time that a search takes says nothing about any secret. */
const digestOf = (secret: string): string => createHash('sha256').update(secret).digest('base64');

export class ApiKeys {
  private readonly byDigest = new Map<string, Access>();

  /** @param text `scope:secret,scope@tenant:secret,…`. Errors tell keys by their place, since any part of one may be the secret. */
  constructor(text: string) {
    for (const [index, entry] of text.split(',').entries()) {
      const refuse = (reason: string) => new BadSettings(`WHICHONE_API_KEYS: key ${index + 1} ${reason}`);
      const [, name, tenant = null, secret] = ENTRY.exec(entry.trim()) ?? [];
      const scope = SCOPES.find((known) => known === name);
      if (secret === undefined) throw refuse('is malformed: write scope:secret or scope@tenant:secret');
      if (!scope) throw refuse(`has an unknown scope: use one of ${SCOPES.join(', ')}`);
      const badName = TenantName.nullable().safeParse(tenant).error?.issues[0];
      if (badName) throw refuse(`has a bad tenant: its name ${badName.message}`);
      if (/[^!-~]/.test(secret)) throw refuse('is malformed: a secret is ASCII with no spaces');
      if (secret.length < MIN_SECRET_LENGTH) {
        throw refuse(`is too short: a secret has at least ${MIN_SECRET_LENGTH} characters`);
      }
      if (this.accessOf(secret)) throw refuse('has the same secret as an earlier key');
      this.byDigest.set(digestOf(secret), { scope, tenant });
    }
  }

  accessOf(secret: string): Access | undefined {
    return this.byDigest.get(digestOf(secret));
  }
}
