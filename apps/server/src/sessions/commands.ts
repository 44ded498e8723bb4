import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type SessionKey, sessionOfKey, type Turn, type Write } from '@whichone/contract';
import { Sessions, type WriteOptions } from '@whichone/engine';
import { OPTIONS } from '../core.module.js';
import { Problem } from '../http/problem.js';
import type { ServerOptions } from '../options.js';
import { RateLimit } from './rate-limit.js';

/** Any of a host's writes. They share one handler, since only `decide` needs to tell them apart. */
export class WriteToSession extends Command<Turn> {
  constructor(
    readonly session: SessionKey,
    readonly write: Write,
    readonly options: WriteOptions,
  ) {
    super();
  }
}

@CommandHandler(WriteToSession)
export class WriteToSessionHandler implements ICommandHandler<WriteToSession> {
  private readonly rateLimit: RateLimit | undefined;

  constructor(
    private readonly sessions: Sessions,
    @Inject(OPTIONS) { rateLimit }: ServerOptions,
  ) {
    this.rateLimit = rateLimit ? new RateLimit(rateLimit) : undefined;
  }

  execute({ session, write, options }: WriteToSession): Promise<Turn> {
    const waitMs = this.rateLimit?.take(session, performance.now());
    if (waitMs) {
      throw new Problem(429, `session ${sessionOfKey(session).sessionId} is over its rate limit of writes`, {
        'retry-after': String(Math.ceil(waitMs / 1000)),
      });
    }
    return this.sessions.write(session, write, options);
  }
}

export class EraseSession extends Command<void> {
  constructor(readonly session: SessionKey) {
    super();
  }
}

@CommandHandler(EraseSession)
export class EraseSessionHandler implements ICommandHandler<EraseSession> {
  constructor(private readonly sessions: Sessions) {}

  execute({ session }: EraseSession): Promise<void> {
    return this.sessions.erase(session);
  }
}
