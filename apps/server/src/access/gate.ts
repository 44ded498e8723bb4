import type { FastifyRequest } from 'fastify';
import { Problem } from '../http/problem.js';
import { BadSettings, type ServerOptions } from '../options.js';
import { ApiKeys } from './api-keys.js';
import { foreignHeader, isLoopback } from './loopback.js';

/**
 * Gives the reason why a request may not pass, if there is one. It is a Fastify hook rather than a Nest guard,
 * so that it covers the routes that Nest does not know, and refuses before any body is read.
 */
export type Gate = (request: FastifyRequest) => Problem | undefined;

export function gateFor({ apiKeys, host }: ServerOptions): Gate {
  if (apiKeys !== undefined) return keyedGate(new ApiKeys(apiKeys));
  if (isLoopback(host)) return localGate;
  throw new BadSettings(
    `--host ${host} is not a loopback address: serving others needs keys in WHICHONE_API_KEYS`,
  );
}

const localGate: Gate = ({ headers }) => {
  const header = foreignHeader(headers.host ?? 'localhost', headers.origin);
  return (
    header && new Problem(403, `${header} is foreign: with no API keys set, only this machine is served`)
  );
};

function keyedGate(keys: ApiKeys): Gate {
  return (request) => {
    const { access = [] } = request.routeOptions.config;
    if (access === 'open') return undefined;

    const secret = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (secret === undefined) return unauthorized('Authorization must be "Bearer" and an API key');
    const scope = keys.scopeOf(secret);
    if (!scope) return unauthorized('Authorization holds an unknown API key');
    if (scope === 'admin' || access.includes(scope) || request.is404) return undefined;
    const needed = new Set([...access, 'admin']);
    return new Problem(
      403,
      `the API key has scope ${scope}, and this route needs ${[...needed].join(' or ')}`,
    );
  };
}

const unauthorized = (detail: string): Problem => new Problem(401, detail, { 'www-authenticate': 'Bearer' });
