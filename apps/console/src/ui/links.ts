import type { ListsQuery, SessionsQuery, TurnsQuery } from '@whichone/client';
import { type SessionRef, tenantIn } from '../api/access.js';

/** Left out, a link stays with the tenant that is being looked at. */
export type InTenant<Query> = Query & { readonly tenant?: string | null };

// The search pages take the API's own filters as their parameters.
export const turnsLink = (query: InTenant<TurnsQuery>): string => pageLink('/turns', query);
export const listsLink = (query: InTenant<ListsQuery>): string => pageLink('/lists', query);
export const sessionsLink = (query: InTenant<SessionsQuery>): string => pageLink('/sessions', query);

export function sessionLink({ tenant, sessionId }: SessionRef, turn?: number | null): string {
  return pageLink(`/sessions/${encodeURIComponent(sessionId)}`, { tenant, turn });
}

/** The router's own parameters will not do: it takes an id's "%2F" for a slash. */
export function sessionIdIn(pathname: string): string {
  return decodeURIComponent(pathname.split('/')[2] ?? '');
}

type Parameter = string | number | boolean | readonly string[] | null | undefined;

export function pageLink(path: string, query: object = {}): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries<Parameter>({ tenant: tenantIn(), ...query })) {
    for (const item of [value ?? []].flat()) parameters.append(name, String(item));
  }
  return parameters.size > 0 ? `${path}?${parameters.toString()}` : path;
}
