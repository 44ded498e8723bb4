import { Controller, Get, Header } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { PROMETHEUS_TEXT } from '@whichone/telemetry';
import { Scopes } from '../access/scopes.js';
import { text } from '../openapi/responses.js';
import { GetMetrics } from './queries.js';

@ApiTags('insights')
@Controller('metrics')
export class MetricsController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Scopes('read')
  @Header('content-type', PROMETHEUS_TEXT)
  @ApiOperation({ summary: 'The metrics, for Prometheus' })
  @ApiOkResponse({
    description: 'Totals of all time, which an erasure does not lower.',
    content: { 'text/plain': { schema: text() } },
  })
  getMetrics(): Promise<string> {
    return this.queries.execute(new GetMetrics());
  }
}
