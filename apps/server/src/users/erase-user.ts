import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { UserErasure, UserRef } from '@whichone/contract';
import { Sessions } from '@whichone/engine';
import { eraseSessions } from '@whichone/replay';
import { InsightsService } from '../insights/insights.service.js';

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
  ) {}

  async execute({ user }: EraseUser): Promise<UserErasure> {
    const erased = await eraseSessions(this.sessions, await this.insights.sessionsOfUser(user));
    await this.insights.caughtUp();
    return { erased };
  }
}
