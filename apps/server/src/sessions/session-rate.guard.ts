import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { sessionOfKey } from '@whichone/contract';
import { sessionOf } from '../access/space.js';
import { OPTIONS } from '../core.module.js';
import { tooMany } from '../http/problem.js';
import { RateLimit } from '../http/rate-limit.js';
import type { ServerOptions } from '../options.js';

const BURST_SECONDS = 4;

/** `--rate-limit`: writes a second for one session. */
@Injectable()
export class SessionRateGuard implements CanActivate {
  private readonly limit: RateLimit | undefined;

  constructor(@Inject(OPTIONS) { rateLimit }: ServerOptions) {
    this.limit = rateLimit ? new RateLimit(rateLimit, BURST_SECONDS) : undefined;
  }

  canActivate(context: ExecutionContext): true {
    const session = sessionOf(context.getArgByIndex(0));
    const waitMs = this.limit?.take(session, performance.now());
    if (waitMs)
      throw tooMany(`session ${sessionOfKey(session).sessionId} is over its rate limit of writes`, waitMs);
    return true;
  }
}
