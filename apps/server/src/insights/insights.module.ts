import { Module } from '@nestjs/common';
import { InsightsController } from './insights.controller.js';
import { InsightsService } from './insights.service.js';
import { MetricsController } from './metrics.controller.js';
import { AskReadModelsHandler, GetMetricsHandler, GetTurnsAsCsvHandler } from './queries.js';

@Module({
  controllers: [InsightsController, MetricsController],
  providers: [InsightsService, AskReadModelsHandler, GetTurnsAsCsvHandler, GetMetricsHandler],
})
export class InsightsModule {}
