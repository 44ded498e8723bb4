import type { FastifyRequest } from 'fastify';
import { type Problem, tooMany } from '../http/problem.js';
import { RateLimit } from '../http/rate-limit.js';
import { tenantOf } from './gate.js';

/** A burst is served at the other tenants' cost, so it is short. */
const BURST_SECONDS = 1;

/** Gives the reason why a request may not go on. It is asked before the body is read, so a flood costs little. */
export type TenantRateLimit = (request: FastifyRequest) => Problem | undefined;

/** `--tenant-rate-limit`: requests a second for one tenant. */
export function tenantRateLimit(perSecond: number | undefined): TenantRateLimit {
  const limit = perSecond ? new RateLimit(perSecond, BURST_SECONDS) : undefined;
  return (request) => {
    const tenant = tenantOf(request);
    const waitMs = tenant !== undefined && limit?.take(tenant, performance.now());
    return waitMs ? tooMany(`tenant ${tenant} is over its rate limit of requests`, waitMs) : undefined;
  };
}
