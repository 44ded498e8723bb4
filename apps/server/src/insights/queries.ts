import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { TurnsQuery } from '@whichone/client';
import { type Questions, type Topic, turnsAsCsv } from '@whichone/insights';
import { toPrometheus } from '@whichone/telemetry';
import { InsightsService } from './insights.service.js';

export class AskReadModels<T extends Topic> extends Query<Questions[T]['answer']> {
  constructor(
    readonly topic: T,
    readonly filters: Questions[T]['query'],
  ) {
    super();
  }
}

@QueryHandler(AskReadModels)
export class AskReadModelsHandler implements IQueryHandler<AskReadModels<Topic>> {
  constructor(private readonly insights: InsightsService) {}

  execute({ topic, filters }: AskReadModels<Topic>): Promise<Questions[Topic]['answer']> {
    return this.insights.ask(topic, filters);
  }
}

export class GetTurnsAsCsv extends Query<AsyncIterable<string>> {
  constructor(readonly filters: TurnsQuery) {
    super();
  }
}

@QueryHandler(GetTurnsAsCsv)
export class GetTurnsAsCsvHandler implements IQueryHandler<GetTurnsAsCsv> {
  constructor(private readonly insights: InsightsService) {}

  execute({ filters }: GetTurnsAsCsv): Promise<AsyncIterable<string>> {
    return turnsAsCsv(this.insights, filters);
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
