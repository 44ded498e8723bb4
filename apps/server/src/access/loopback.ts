import { isIPv4 } from 'node:net';

const AUTHORITY = /^(?:\[([^\]]+)\]|([^:]+))(?::(\d+))?$/;

export function isLoopback(host: string): boolean {
  return host === '::1' || (host.startsWith('127.') && isIPv4(host)) || host.toLowerCase() === 'localhost';
}

/** The port of `host:port` ('' if it has none), provided that the host is this machine. */
function loopbackPort(authority: string): string | undefined {
  const [, ipv6, name, port = ''] = AUTHORITY.exec(authority) ?? [];
  return isLoopback(ipv6 ?? name ?? '') ? port : undefined;
}

/**
 * Loopback alone keeps no web page out: a page can send requests here (its `Origin` shows that), and read the
 * answers too if its own name resolves to this machine (its `Host` shows that).
 */
export function foreignHeader(host: string, origin: string | undefined): 'Host' | 'Origin' | undefined {
  const port = loopbackPort(host);
  if (port === undefined) return 'Host';
  if (origin !== undefined && loopbackPort(origin.replace(/^https?:\/\//, '')) !== port) return 'Origin';
  return undefined;
}
