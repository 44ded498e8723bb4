import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { UserErasure, UserRef } from '@whichone/contract';
import { Overloaded, Sessions } from '@whichone/engine';
import { eraseSessions } from '@whichone/replay';
import type { MonitoredStore } from '@whichone/stores';
import { STORE } from '../core.module.js';
import { InsightsService } from '../insights/insights.service.js';

const SCRUB_PATIENCE_MS = 5000;

export class EraseUser extends Command<UserErasure> {
  constructor(readonly user: UserRef) {
    super();
  }
}

/** It keeps no state of its own. After a crash, the sessions that are left are still found by their user. */
@CommandHandler(EraseUser)
export class EraseUserHandler implements ICommandHandler<EraseUser> {
  constructor(
    private readonly sessions: Sessions,
    private readonly insights: InsightsService,
    @Inject(STORE) private readonly store: MonitoredStore,
  ) {}

  async execute({ user }: EraseUser): Promise<UserErasure> {
    const erased = await eraseSessions(this.sessions, await this.insights.sessionsOfUser(user));
    await this.insights.caughtUp();
    if ((await this.store.scrubbed?.(SCRUB_PATIENCE_MS)) === false)
      throw new Overloaded(
        'service',
        "erased words are still in the store's file: is another program reading it?",
      );
    return { erased };
  }
}
