import type { SessionsQuery, TurnsQuery } from '@whichone/client';

// The search pages take the API's own filters as their parameters.
export const turnsLink = (query: TurnsQuery): string => withQuery('/turns', query);
export const sessionsLink = (query: SessionsQuery): string => withQuery('/sessions', query);

export function sessionLink(id: string, turn?: number): string {
  return withQuery(`/sessions/${encodeURIComponent(id)}`, { turn });
}

function withQuery(path: string, query: object): string {
  const pairs = Object.entries(query).flatMap(([name, value]: [string, unknown]) =>
    [value].flat().flatMap((item) => (item === undefined ? [] : [[name, String(item as string)]])),
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs).toString()}` : path;
}
