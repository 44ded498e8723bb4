import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { ExportFormat, Policy, ReplayReport, SessionKey } from '@whichone/contract';
import { SessionLog } from '@whichone/engine';
import { Languages } from '@whichone/language';
import { exportEvents, exportScenario, openSessionIn, reportOn } from '@whichone/replay';

export class ReplaySession extends Query<ReplayReport> {
  constructor(
    readonly session: SessionKey,
    readonly policy?: Partial<Policy>,
  ) {
    super();
  }
}

@QueryHandler(ReplaySession)
export class ReplaySessionHandler implements IQueryHandler<ReplaySession> {
  constructor(
    private readonly log: SessionLog,
    private readonly languages: Languages,
  ) {}

  async execute({ session, policy }: ReplaySession): Promise<ReplayReport> {
    return reportOn(await openSessionIn(this.languages, this.log, session), { policy });
  }
}

export class ExportSession extends Query<AsyncIterable<string>> {
  constructor(
    readonly session: SessionKey,
    readonly format: ExportFormat,
  ) {
    super();
  }
}

@QueryHandler(ExportSession)
export class ExportSessionHandler implements IQueryHandler<ExportSession> {
  constructor(
    private readonly log: SessionLog,
    private readonly languages: Languages,
  ) {}

  async execute({ session, format }: ExportSession): Promise<AsyncIterable<string>> {
    const stored = await openSessionIn(this.languages, this.log, session);
    return format === 'events' ? exportEvents(stored) : exportScenario(stored);
  }
}
