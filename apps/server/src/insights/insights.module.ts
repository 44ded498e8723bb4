import { Module } from '@nestjs/common';
import { InsightsController } from './insights.controller.js';
import { InsightsService } from './insights.service.js';
import { MetricsController } from './metrics.controller.js';
import { AskReadModelsHandler, GetMetricsHandler, GetTurnsAsCsvHandler } from './queries.js';
import { ReviewController } from './review.controller.js';
import { GetWrongTurnsAsScenariosHandler } from './wrong-turns.js';

@Module({
  controllers: [InsightsController, ReviewController, MetricsController],
  providers: [
    InsightsService,
    AskReadModelsHandler,
    GetTurnsAsCsvHandler,
    GetWrongTurnsAsScenariosHandler,
    GetMetricsHandler,
  ],
  exports: [InsightsService],
})
export class InsightsModule {}
