import { Module } from '@nestjs/common';
import { ExportSessionHandler, ReplaySessionHandler } from './queries.js';
import { ReplayController } from './replay.controller.js';

@Module({ controllers: [ReplayController], providers: [ExportSessionHandler, ReplaySessionHandler] })
export class ReplayModule {}
