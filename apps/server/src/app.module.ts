import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AccessController } from './access/access.controller.js';
import { ConsoleModule } from './console/console.module.js';
import { type Core, CoreModule } from './core.module.js';
import { HealthController } from './health/health.controller.js';
import { InsightsModule } from './insights/insights.module.js';
import { ReplayModule } from './replay/replay.module.js';
import { SessionsModule } from './sessions/sessions.module.js';
import { UsersModule } from './users/users.module.js';

@Module({ controllers: [AccessController, HealthController] })
export class AppModule {
  static of(core: Core): DynamicModule {
    return {
      module: AppModule,
      imports: [
        CoreModule.of(core),
        CqrsModule.forRoot(),
        SessionsModule,
        ReplayModule,
        // On a replica too, where its routes say that there are no read models.
        InsightsModule,
        UsersModule,
        ...(core.options.role === 'api' ? [] : [ConsoleModule]),
      ],
    };
  }
}
