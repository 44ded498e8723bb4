import { Module } from '@nestjs/common';
import { STALL_MS } from '../http/traffic.js';
import { EraseSessionHandler } from './erase-session.js';
import { EventStreams, STREAM_LIMITS, type StreamLimits } from './event-streams.js';
import { FollowEventsHandler, GetEventsHandler, GetStateHandler } from './queries.js';
import { SessionController } from './session.controller.js';
import { WRITE_HANDLERS } from './write-commands.js';
import { WritesController } from './writes.controller.js';

const streamLimits: StreamLimits = { maxOpen: 500, heartbeatMs: 10_000, stallMs: STALL_MS };

@Module({
  controllers: [WritesController, SessionController],
  providers: [
    ...WRITE_HANDLERS,
    EraseSessionHandler,
    GetStateHandler,
    GetEventsHandler,
    FollowEventsHandler,
    EventStreams,
    { provide: STREAM_LIMITS, useValue: streamLimits },
  ],
})
export class SessionsModule {}
