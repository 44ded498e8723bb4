import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Reach, TurnsQuery } from '@whichone/contract';
import { type Questions, type Topic, turnPages, turnsAsCsv } from '@whichone/insights';
import { toPrometheus } from '@whichone/telemetry';
import { InsightsService } from './insights.service.js';

export class AskReadModels<T extends Topic> extends Query<Questions[T]['answer']> {
  constructor(
    readonly topic: T,
    readonly reach: Reach,
    readonly filters: Questions[T]['query'],
  ) {
    super();
  }
}

@QueryHandler(AskReadModels)
export class AskReadModelsHandler implements IQueryHandler<AskReadModels<Topic>> {
  constructor(private readonly insights: InsightsService) {}

  execute({ topic, reach, filters }: AskReadModels<Topic>): Promise<Questions[Topic]['answer']> {
    return this.insights.ask(topic, reach, filters);
  }
}

export class GetTurnsAsCsv extends Query<AsyncIterable<string>> {
  constructor(
    readonly reach: Reach,
    readonly filters: TurnsQuery,
  ) {
    super();
  }
}

@QueryHandler(GetTurnsAsCsv)
export class GetTurnsAsCsvHandler implements IQueryHandler<GetTurnsAsCsv> {
  constructor(private readonly insights: InsightsService) {}

  async execute({ reach, filters }: GetTurnsAsCsv): Promise<AsyncIterable<string>> {
    return turnsAsCsv(await turnPages(this.insights, reach, filters));
  }
}

export class GetMetrics extends Query<string> {}

@QueryHandler(GetMetrics)
export class GetMetricsHandler implements IQueryHandler<GetMetrics> {
  constructor(private readonly insights: InsightsService) {}

  async execute(): Promise<string> {
    const status = await this.insights.status();
    // One scrape job can cover every replica, and count each turn once.
    return status
      ? toPrometheus(status)
      : '# This replica has no read models (--role api), and so no metrics.\n';
  }
}
