import { Controller, Delete, Get, HttpCode, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiHeader, ApiNoContentResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { EventPage, EVENTS_A_PAGE, SessionCatalog, type SessionKey, SessionState } from '@whichone/contract';
import { NO_STREAM } from '@whichone/engine';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Scopes } from '../access/scopes.js';
import { InSession } from '../access/space.js';
import { ValidQuery } from '../http/parameters.js';
import { Problem } from '../http/problem.js';
import { Answers, Fails, text } from '../openapi/responses.js';
import { Integer } from '../requests/kinds.js';
import { EraseSession } from './erase-session.js';
import { jsonOfPage } from './event-page.js';
import { EVENT_STREAM, EventStreams } from './event-streams.js';
import { FollowEvents, GetCatalog, GetEvents, GetState } from './queries.js';

class StateQuery {
  @Integer({
    description: 'A revision: gives the state after the whole append that holds it.',
    optional: true,
  })
  readonly at?: number;
}

class EventsQuery {
  @Integer({ description: 'The last revision that you have.', optional: true, minimum: NO_STREAM })
  readonly after?: number;

  @Integer({
    description: `${EVENTS_A_PAGE} by default. A shorter page is the last.`,
    optional: true,
    minimum: 1,
    maximum: 1000,
  })
  readonly limit?: number;
}

@ApiTags('sessions')
@Controller('v1/sessions/:id')
export class SessionController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly streams: EventStreams,
  ) {}

  @Get()
  @Scopes('chat', 'read')
  @ApiOperation({ summary: 'The state, now or at an earlier revision' })
  @Answers("The fold of the session's events.", SessionState)
  @Fails(404, 410, 503)
  getState(@InSession() id: SessionKey, @ValidQuery(StateQuery) { at }: StateQuery): Promise<SessionState> {
    return this.queries.execute(new GetState(id, at));
  }

  @Get('catalog')
  @Scopes('chat', 'read')
  @ApiOperation({ summary: 'The catalog in force, now or at an earlier revision' })
  @Answers("The session's own catalog, or else that of its defaults.", SessionCatalog)
  @Fails(404, 410, 503)
  getCatalog(
    @InSession() id: SessionKey,
    @ValidQuery(StateQuery) { at }: StateQuery,
  ): Promise<SessionCatalog> {
    return this.queries.execute(new GetCatalog(id, at));
  }

  /** The one route that writes its own answer: Nest's `@Sse` cannot share a path with a page. */
  @Get('events')
  @Scopes('chat', 'read')
  @ApiOperation({ summary: 'The events, as a page or as a live stream' })
  @ApiHeader({
    name: 'Last-Event-ID',
    description: 'Resumes a live stream after this revision. It overrides `after`.',
  })
  @Answers('The events in order.', EventPage, {
    [EVENT_STREAM]: text('Each message has an event as its `data`, and the revision as its `id`.'),
  })
  @Fails(404, 410, 503)
  async getEvents(
    @InSession() id: SessionKey,
    @ValidQuery(EventsQuery) { after = NO_STREAM, limit = EVENTS_A_PAGE }: EventsQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { request } = reply;
    if (request.method === 'GET' && request.headers.accept?.includes(EVENT_STREAM)) {
      const from = lastEventId(request) ?? after;
      await this.streams.serve(reply, (signal) => this.queries.execute(new FollowEvents(id, from, signal)));
    } else {
      const page = await jsonOfPage(await this.queries.execute(new GetEvents(id, after, limit)));
      await reply.type('application/json; charset=utf-8').send(page);
    }
  }

  @Delete()
  @HttpCode(204)
  @Scopes('admin')
  @ApiOperation({ summary: 'Erase the session for good' })
  @ApiNoContentResponse({ description: 'Every later request for the session gets 410.' })
  @Fails(410, 503)
  erase(@InSession() id: SessionKey): Promise<void> {
    return this.commands.execute(new EraseSession(id));
  }
}

function lastEventId({ headers }: FastifyRequest): number | undefined {
  const header = headers['last-event-id']?.toString();
  if (!header) return undefined;
  if (/^(-1|\d{1,15})$/.test(header)) return Number(header);
  throw new Problem(400, 'Last-Event-ID must be a revision');
}
