import { Readable } from 'node:stream';
import { Controller, Get, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiNotFoundResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { GroundingAnalytics, SessionsPage, TagsInUse } from '@whichone/client';
import type { FastifyReply } from 'fastify';
import { Scopes } from '../access/scopes.js';
import { ValidQuery } from '../http/parameters.js';
import { PROBLEM_JSON } from '../http/problem.js';
import { Answers, Fails } from '../openapi/responses.js';
import { string } from '../openapi/schema.js';
import { ANALYTICS } from './analytics.schema.js';
import { AnalyticsFilters, NoFilters, SessionFilters, TurnFilters } from './filters.dto.js';
import { SESSIONS_PAGE, TAGS_IN_USE, TURNS_PAGE } from './pages.schema.js';
import { AskReadModels, GetTurnsAsCsv } from './queries.js';

const CSV = 'text/csv';

@ApiTags('insights')
@ApiNotFoundResponse({
  description: 'This replica has no read models.',
  content: { [PROBLEM_JSON]: { schema: { $ref: '#/components/schemas/Problem' } } },
})
@Controller('v1')
export class InsightsController {
  constructor(private readonly queries: QueryBus) {}

  @Get('sessions')
  @Scopes('read')
  @ApiOperation({ summary: 'Find sessions' })
  @Answers('The sessions that were under way in the period, the latest to start first.', SESSIONS_PAGE)
  @Fails(503)
  findSessions(@ValidQuery(SessionFilters) filters: SessionFilters): Promise<SessionsPage> {
    return this.queries.execute(new AskReadModels('sessions', filters));
  }

  @Get('turns')
  @Scopes('read')
  @ApiOperation({ summary: 'Find turns, as a page or as CSV' })
  @Answers('The turns, newest first.', TURNS_PAGE, {
    [CSV]: string('Every match, unless there is a `limit`.'),
  })
  @Fails(503)
  async findTurns(@ValidQuery(TurnFilters) filters: TurnFilters, @Res() reply: FastifyReply): Promise<void> {
    reply.header('vary', 'accept');
    if (reply.request.headers.accept?.includes(CSV)) {
      const text = await this.queries.execute(new GetTurnsAsCsv(filters));
      reply.type(`${CSV}; charset=utf-8`).header('content-disposition', 'attachment; filename="turns.csv"');
      await reply.send(Readable.from(text, { objectMode: false }));
    } else {
      await reply.send(await this.queries.execute(new AskReadModels('turns', filters)));
    }
  }

  @Get('analytics/grounding')
  @Scopes('read')
  @ApiOperation({ summary: 'The grounding counters and figures' })
  @Answers('The figures of the sessions that are still held.', ANALYTICS)
  @Fails(503)
  getAnalytics(@ValidQuery(AnalyticsFilters) filters: AnalyticsFilters): Promise<GroundingAnalytics> {
    return this.queries.execute(new AskReadModels('analytics', filters));
  }

  @Get('tags')
  @Scopes('read')
  @ApiOperation({ summary: 'The tags in use' })
  @Answers('The 100 most used keys, each with its 100 most used values.', TAGS_IN_USE)
  @Fails(503)
  getTags(@ValidQuery(NoFilters) filters: NoFilters): Promise<TagsInUse> {
    return this.queries.execute(new AskReadModels('tags', filters));
  }
}
