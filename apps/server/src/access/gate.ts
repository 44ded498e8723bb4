import { type Access, check, type Reach, TENANT_HEADER, TenantName } from '@whichone/contract';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../http/problem.js';
import { BadSettings, type ServerOptions } from '../options.js';
import { ApiKeys } from './api-keys.js';
import { foreignHeader, isLoopback } from './loopback.js';

export interface Caller {
  readonly access: Access;
  /** The spaces that this request may touch. */
  readonly reach: Reach;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Open routes have none. */
    caller: Caller | undefined;
  }
}

/**
 * Says who is calling, or throws the reason why the request may not pass. It runs in a Fastify hook rather than
 * a Nest guard, so that it covers the routes that Nest does not know, and refuses before any body is read.
 */
export type Gate = (request: FastifyRequest) => Caller | undefined;

export function tenantOf({ caller }: FastifyRequest): string | undefined {
  return caller && caller.reach !== 'every space' ? (caller.reach.tenant ?? undefined) : undefined;
}

const LOCAL_ACCESS: Access = { scope: 'admin', tenant: null };

export function gateFor({ apiKeys, host }: ServerOptions): Gate {
  if (apiKeys !== undefined) return keyedGate(new ApiKeys(apiKeys));
  if (isLoopback(host)) return localGate;
  throw new BadSettings(
    `--host ${host} is not a loopback address: serving others needs keys in WHICHONE_API_KEYS`,
  );
}

const isOpen = ({ routeOptions }: FastifyRequest): boolean => routeOptions.config.access === 'open';

const localGate: Gate = (request) => {
  const { host = 'localhost', origin } = request.headers;
  const header = foreignHeader(host, origin);
  if (header)
    throw new Problem(403, `${header} is foreign: with no API keys set, only this machine is served`);
  return isOpen(request) ? undefined : callerOf(request, LOCAL_ACCESS);
};

function keyedGate(keys: ApiKeys): Gate {
  return (request) => {
    if (isOpen(request)) return undefined;
    const secret = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (secret === undefined) throw unauthorized('Authorization must be "Bearer" and an API key');
    const access = keys.accessOf(secret);
    if (!access) throw unauthorized('Authorization holds an unknown API key');
    if (!request.is404) assertAllowed(request, access);
    return callerOf(request, access);
  };
}

const unauthorized = (detail: string): Problem => new Problem(401, detail, { 'www-authenticate': 'Bearer' });

function assertAllowed({ routeOptions: { config, url } }: FastifyRequest, { scope, tenant }: Access): void {
  const needed = new Set(config.access === 'open' ? [] : config.access).add('admin');
  if (!needed.has(scope)) {
    throw new Problem(
      403,
      `the API key has scope ${scope}, and this route needs ${[...needed].join(' or ')}`,
    );
  }
  // Whatever lies outside the API, such as /metrics, speaks of the whole service.
  if (tenant !== null && !url?.startsWith('/v1/')) {
    throw new Problem(403, `the API key is bound to tenant ${tenant}, and this route needs an unbound key`);
  }
}

function callerOf({ headers }: FastifyRequest, access: Access): Caller {
  const header = headers['whichone-tenant'];
  const tenant = header === undefined ? access.tenant : check(TenantName, header, [TENANT_HEADER]);
  if (access.tenant !== null && tenant !== access.tenant) {
    throw new Problem(403, `${TENANT_HEADER} names another tenant: the API key is bound to ${access.tenant}`);
  }
  return { access, reach: tenant === null ? 'every space' : { tenant } };
}
