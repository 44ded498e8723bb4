import type { SessionsQuery, TurnsQuery } from '@whichone/client';

// The search pages take the API's own filters as their parameters.
export const turnsLink = (query: TurnsQuery): string => withQuery('/turns', query);
export const sessionsLink = (query: SessionsQuery): string => withQuery('/sessions', query);

export function sessionLink(id: string, turn?: number): string {
  return withQuery(`/sessions/${encodeURIComponent(id)}`, { turn });
}

function withQuery(path: string, query: object): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    for (const item of [value].flat()) if (item !== undefined) parameters.append(name, String(item));
  }
  return parameters.size > 0 ? `${path}?${parameters.toString()}` : path;
}
