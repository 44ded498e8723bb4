import { Module } from '@nestjs/common';
import { InsightsModule } from '../insights/insights.module.js';
import { EraseUserHandler } from './erase-user.js';
import { ExportUserHandler, GetUserHandler } from './queries.js';
import { UsersController } from './users.controller.js';

@Module({
  imports: [InsightsModule],
  controllers: [UsersController],
  providers: [EraseUserHandler, ExportUserHandler, GetUserHandler],
})
export class UsersModule {}
