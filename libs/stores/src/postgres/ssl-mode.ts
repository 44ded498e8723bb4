import pg from 'pg';
import { messageOf } from '../errors.js';

/**
 * The URLs to give `pg`, in the order in which to try them, so that `sslmode` means what it does to `psql` and
 * `pg_dump`. Left to itself, `pg` reads every mode but `disable` as `verify-full`.
 */
export function urlsToTry(url: string): string[] {
  const parameters = new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]);
  // Of a parameter that is given twice, `pg` takes the last.
  const withMode = (mode: string): string =>
    `${url.replace(/#.*/s, '')}${url.includes('?') ? '&' : '?'}uselibpqcompat=true&sslmode=${mode}`;

  if (parameters.get('sslrootcert') === 'system') return [`${withMode('verify-full')}&sslrootcert=`];
  const asksForTls = [...parameters.keys()].some((name) => name.startsWith('ssl'));
  switch (parameters.get('sslmode') ?? (asksForTls ? 'as given' : (process.env.PGSSLMODE ?? 'allow'))) {
    case 'allow':
      return [withMode('disable'), withMode('prefer')];
    case 'prefer':
      return [withMode('prefer'), withMode('disable')];
    case 'require':
      return [withMode('require')];
    case 'verify-ca':
      return [withMode(parameters.has('sslrootcert') ? 'verify-ca' : 'verify-full')];
    default:
      return [url];
  }
}

export const lacksTls = (error: unknown): boolean => messageOf(error).includes('does not support SSL');

/** Whether the server turned a connection down for having TLS, or for not having it. */
export function isAboutTls(error: unknown): boolean {
  const noRuleAdmitsIt = error instanceof pg.DatabaseError && error.code === '28000';
  return noRuleAdmitsIt || lacksTls(error) || messageOf(error).includes('SSL required');
}
