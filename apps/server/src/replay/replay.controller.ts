import { Controller, Get, HttpCode, Post, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  ReplayReport,
  type SessionKey,
  sessionOfKey,
} from '@whichone/contract';
import { Scopes } from '../access/scopes.js';
import { InSession } from '../access/space.js';
import { download, type FileType, JSON_LINES, YAML } from '../http/download.js';
import { ValidBody, ValidQuery } from '../http/parameters.js';
import { Answers, Fails, text } from '../openapi/responses.js';
import { ReplayRequest } from '../requests/config.dto.js';
import { OneOf } from '../requests/kinds.js';
import { ExportSession, ReplaySession } from './queries.js';

const FILES = { scenario: YAML, events: JSON_LINES } satisfies Record<ExportFormat, FileType>;

class ExportQuery {
  @OneOf(EXPORT_FORMATS, { description: '`scenario` by default.', optional: true })
  readonly as?: ExportFormat;
}

@ApiTags('replay')
@Controller('v1/sessions/:id')
export class ReplayController {
  constructor(private readonly queries: QueryBus) {}

  @Post('replay')
  @HttpCode(200)
  @Scopes('read')
  @ApiOperation({ summary: "Decide the session's turns again; it writes nothing and calls no model" })
  @Answers('The turns that would go differently.', ReplayReport)
  @Fails(404, 410, 503)
  replaySession(
    @InSession() id: SessionKey,
    @ValidBody(ReplayRequest) { policy }: ReplayRequest,
  ): Promise<ReplayReport> {
    return this.queries.execute(new ReplaySession(id, policy));
  }

  @Get('export')
  @Scopes('read')
  @ApiOperation({ summary: 'The session as a test, or as events to import elsewhere' })
  @ApiOkResponse({
    description: 'A file to download.',
    content: {
      [FILES.scenario.type]: { schema: text('A scenario file for `whichone test`.') },
      [FILES.events.type]: { schema: text('JSON Lines for `whichone import`.') },
    },
  })
  @Fails(404, 410, 503)
  async exportSession(
    @InSession() id: SessionKey,
    @ValidQuery(ExportQuery) { as = 'scenario' }: ExportQuery,
  ): Promise<StreamableFile> {
    const lines = await this.queries.execute(new ExportSession(id, as));
    return download(sessionOfKey(id).sessionId, FILES[as], lines);
  }
}
