import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { UserRef, UserSummary } from '@whichone/contract';
import { SessionLog } from '@whichone/engine';
import { exportSessions } from '@whichone/replay';
import { InsightsService } from '../insights/insights.service.js';

export class GetUser extends Query<UserSummary> {
  constructor(readonly user: UserRef) {
    super();
  }
}

@QueryHandler(GetUser)
export class GetUserHandler implements IQueryHandler<GetUser> {
  constructor(private readonly insights: InsightsService) {}

  async execute({ user }: GetUser): Promise<UserSummary> {
    return { sessions: (await this.insights.sessionsOfUser(user)).length };
  }
}

export class ExportUser extends Query<AsyncIterable<string>> {
  constructor(readonly user: UserRef) {
    super();
  }
}

@QueryHandler(ExportUser)
export class ExportUserHandler implements IQueryHandler<ExportUser> {
  constructor(
    private readonly log: SessionLog,
    private readonly insights: InsightsService,
  ) {}

  async execute({ user }: ExportUser): Promise<AsyncIterable<string>> {
    return exportSessions(this.log, await this.insights.sessionsOfUser(user));
  }
}
