import {
  ConnectionError,
  ProblemError,
  type SessionClient,
  type TurnsQuery,
  WhichoneClient,
} from '@whichone/client';
import { Store } from './store.js';

export type Scope = 'read' | 'admin';

/** It stays with the tab, and leaves it only in the `Authorization` header. */
export const apiKey = Store.inTab<string | null>('key', null);

/** Set while a key is being asked for. Without a `scope`, it is the one that the page needs. */
export const keyRequest = new Store<{ readonly scope?: Scope } | null>(null);

/** All that names a session. */
export interface SessionRef {
  readonly tenant: string | null;
  readonly sessionId: string;
}

/** The address says which tenant is looked at, so that any view can be shared, and Back goes back to it. */
export function tenantIn(parameters = new URLSearchParams(location.search)): string | null {
  return parameters.get('tenant') || null;
}

/** Someone is watching, so it shows a failure sooner than a host's client would. */
export function whichone(tenant = tenantIn(), key = apiKey.get()): WhichoneClient {
  return new WhichoneClient({
    url: location.origin,
    apiKey: key ?? undefined,
    tenant: tenant ?? undefined,
    retries: 1,
  });
}

export function sessionClient({ tenant, sessionId }: SessionRef): SessionClient {
  return whichone(tenant).session(sessionId);
}

/** What finds one session's turns. Where no tenant is named or bound, its id alone would match in every tenant. */
export async function turnsOf({
  tenant,
  sessionId,
}: SessionRef): Promise<{ client: WhichoneClient; filters: TurnsQuery }> {
  const client = whichone(tenant);
  const isOpenEnded = (tenant ?? (await client.access()).tenant) === null;
  return { client, filters: { sessionId, ...(isOpenEnded && { withoutTenant: true }) } };
}

export function forgetKey(): void {
  apiKey.set(null);
  keyRequest.set(keyRequest.get() ?? {});
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof ProblemError ? error.status : undefined;
}

/** Whether the same call may well succeed in a moment. */
export function isPassing(error: unknown): boolean {
  const status = statusOf(error) ?? 0;
  return error instanceof ConnectionError || status === 429 || status >= 500;
}
