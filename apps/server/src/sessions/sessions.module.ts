import { Module } from '@nestjs/common';
import { OPTIONS } from '../core.module.js';
import { STALL_MS } from '../http/unread-answers.js';
import type { ServerOptions } from '../options.js';
import { EraseSessionHandler } from './erase-session.js';
import { EventStreams, STREAM_LIMITS, type StreamLimits } from './event-streams.js';
import { FollowEventsHandler, GetCatalogHandler, GetEventsHandler, GetStateHandler } from './queries.js';
import { SessionController } from './session.controller.js';
import { WRITE_HANDLERS } from './write-commands.js';
import { WritesController } from './writes.controller.js';

const streamLimits = ({ tenantStreams = 0 }: ServerOptions): StreamLimits => ({
  maxOpen: 500,
  maxOpenForTenant: tenantStreams,
  heartbeatMs: 10_000,
  stallMs: STALL_MS,
});

@Module({
  controllers: [WritesController, SessionController],
  providers: [
    ...WRITE_HANDLERS,
    EraseSessionHandler,
    GetStateHandler,
    GetCatalogHandler,
    GetEventsHandler,
    FollowEventsHandler,
    EventStreams,
    { provide: STREAM_LIMITS, useFactory: streamLimits, inject: [OPTIONS] },
  ],
})
export class SessionsModule {}
