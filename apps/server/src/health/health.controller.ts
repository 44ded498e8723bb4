import { Controller, Get } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Health } from '@whichone/contract';
import { Open } from '../access/scopes.js';
import { Problem } from '../http/problem.js';
import { Answers, Fails } from '../openapi/responses.js';
import { Readiness } from './readiness.js';

@ApiTags('health')
@Controller('health')
export class HealthController {
  constructor(private readonly readiness: Readiness) {}

  @Get('live')
  @Open()
  @ApiOperation({ summary: 'Whether the process is running' })
  @Answers('It is.', Health)
  live(): Health {
    return { status: 'ok' };
  }

  @Get('ready')
  @Open()
  @ApiOperation({ summary: 'Whether this replica can serve requests' })
  @Answers('The store takes writes, and the replica is not shutting down.', Health)
  @Fails(503)
  async ready(): Promise<Health> {
    const obstacle = await this.readiness.findObstacle();
    if (obstacle !== undefined) throw new Problem(503, `the event store is unavailable: ${obstacle}`);
    return { status: 'ok' };
  }
}
