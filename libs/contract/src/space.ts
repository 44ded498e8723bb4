import * as z from 'zod';
import { InvalidRequest } from './invalid-request.js';
import { LIMITS } from './limits.js';

/** A tenant's own session ids, user ids and idempotency keys. Sessions with no tenant are one more space. */
export interface Space {
  readonly tenant: string | null;
}

export const NO_TENANT: Space = { tenant: null };

/** What a question across sessions covers. It has no default, so that no query can forget to say. */
export type Reach = Space | 'every space';

/** All that names a session: its id means nothing outside its space. */
export interface SessionRef extends Space {
  readonly sessionId: string;
}

export const TENANT_HEADER = 'Whichone-Tenant';
export const TENANT_NAME = /^[a-z0-9-]{1,63}$/;
export const TenantName = z.string().regex(TENANT_NAME, 'must be 1 to 63 of a-z 0-9 -');

/** Half of a surrogate pair is no character, and has no percent-encoding. */
const SESSION_ID = new RegExp(`^[^\\p{Cc}\\p{Cs}]{1,${LIMITS.sessionId}}$`, 'u');

const SESSION_ID_REASON = `must be 1 to ${LIMITS.sessionId} characters, with no control characters`;

export const SessionId = z.string().regex(SESSION_ID, SESSION_ID_REASON);

/** @throws InvalidRequest */
export function checkSessionId(id: unknown): string {
  if (typeof id === 'string' && SESSION_ID.test(id)) return id;
  throw new InvalidRequest([], SESSION_ID_REASON, 'the session id');
}

declare const IN_A_SPACE: unique symbol;

/** A `SessionRef` as one string. The engine takes nothing else, so a bare id cannot be given by mistake. */
export type SessionKey = string & { readonly [IN_A_SPACE]: true };

/**
 * `ID` with no tenant, else `TENANT/ID`. An id's own slashes are escaped, so none can reach into another space.
 * Streams are named by it: this is a stored format.
 */
export function keyOfSession({ tenant, sessionId }: SessionRef): SessionKey {
  const id = /[%/]/.test(sessionId) ? sessionId.replace(/[%/]/g, encodeURIComponent) : sessionId;
  return (tenant === null ? id : `${tenant}/${id}`) as SessionKey;
}

export function sessionOfKey(key: SessionKey): SessionRef {
  const slash = key.indexOf('/');
  const id = key.slice(slash + 1);
  return {
    tenant: slash < 0 ? null : key.slice(0, slash),
    sessionId: id.includes('%') ? id.replace(/%25|%2F/g, decodeURIComponent) : id,
  };
}
