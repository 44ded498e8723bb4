import { Controller, Get, Inject } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { EventStore } from '@whichone/stores';
import { Open } from '../access/scopes.js';
import { EVENT_STORE } from '../core.module.js';
import { Answers, Fails } from '../openapi/responses.js';
import { named, object, openEnum } from '../openapi/schema.js';

interface Health {
  readonly status: 'ok';
}

const HEALTH = named('Health', object<Health>({ status: openEnum(['ok']) }));

@ApiTags('health')
@Controller('health')
export class HealthController {
  constructor(@Inject(EVENT_STORE) private readonly store: EventStore) {}

  @Get('live')
  @Open()
  @ApiOperation({ summary: 'Whether the process is running' })
  @Answers('It is.', HEALTH)
  live(): Health {
    return { status: 'ok' };
  }

  @Get('ready')
  @Open()
  @ApiOperation({ summary: 'Whether this replica can serve requests' })
  @Answers('The store answers, and the replica is not shutting down.', HEALTH)
  @Fails(503)
  async ready(): Promise<Health> {
    await this.store.ping();
    return { status: 'ok' };
  }
}
