import { Controller, Get, HttpCode, Post, type StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { EXPORT_FORMATS, type ExportFormat, ReplayReport, type SessionKey } from '@whichone/contract';
import {
  type Difference,
  exportEvents,
  exportScenario,
  openSessionIn,
  Replay,
  WORDING,
} from '@whichone/replay';
import { SessionLog } from '@whichone/engine';
import { Languages } from '@whichone/language';
import { Scopes } from '../access/scopes.js';
import { InSession } from '../access/space.js';
import { download, JSON_LINES, YAML } from '../http/download.js';
import { ValidBody, ValidQuery } from '../http/parameters.js';
import { Answers, Fails, text } from '../openapi/responses.js';
import { ReplayRequest } from '../requests/config.dto.js';
import { OneOf } from '../requests/kinds.js';

const EXPORTS = {
  scenario: { ...YAML, textOf: exportScenario },
  events: { ...JSON_LINES, textOf: exportEvents },
} satisfies Record<ExportFormat, unknown>;

class ExportQuery {
  @OneOf(EXPORT_FORMATS, { description: '`scenario` by default.', optional: true })
  readonly as?: ExportFormat;
}

@ApiTags('replay')
@Controller('v1/sessions/:id')
export class ReplayController {
  constructor(
    private readonly log: SessionLog,
    private readonly languages: Languages,
  ) {}

  @Post('replay')
  @HttpCode(200)
  @Scopes('read')
  @ApiOperation({ summary: "Decide the session's turns again; it writes nothing and calls no model" })
  @Answers('The turns that would go differently.', ReplayReport)
  @Fails(404, 410, 503)
  async replaySession(
    @InSession() id: SessionKey,
    @ValidBody(ReplayRequest) { policy }: ReplayRequest,
  ): Promise<ReplayReport> {
    const replay = new Replay({ policy });
    const differences: Difference[] = [];
    const wordingChanges: Difference[] = [];
    for await (const difference of replay.differencesIn(await openSessionIn(this.languages, this.log, id))) {
      (difference.change === WORDING ? wordingChanges : differences).push(difference);
    }
    return { ...replay.totals, differences, wordingChanges };
  }

  @Get('export')
  @Scopes('read')
  @ApiOperation({ summary: 'The session as a test, or as events to import elsewhere' })
  @ApiOkResponse({
    description: 'A file to download.',
    content: {
      [EXPORTS.scenario.type]: { schema: text('A scenario file for `whichone test`.') },
      [EXPORTS.events.type]: { schema: text('JSON Lines for `whichone import`.') },
    },
  })
  @Fails(404, 410, 503)
  async exportSession(
    @InSession() id: SessionKey,
    @ValidQuery(ExportQuery) { as = 'scenario' }: ExportQuery,
  ): Promise<StreamableFile> {
    const session = await openSessionIn(this.languages, this.log, id);
    return download(session.sessionId, EXPORTS[as], EXPORTS[as].textOf(session));
  }
}
