import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { keyOfSession, type Reach, type TurnSummary, type WrongTurnsQuery } from '@whichone/contract';
import { DamagedSession, ErasedSession, SessionLog, UnknownSession } from '@whichone/engine';
import { turnPages } from '@whichone/insights';
import { Languages } from '@whichone/language';
import { exportWrongTurn, openSessionIn, visibleJson } from '@whichone/replay';
import { InsightsService } from './insights.service.js';

const HEADING =
  '# The turns that are marked wrong. Each scenario fails until its last turn does what was meant.\n';

export class GetWrongTurnsAsScenarios extends Query<AsyncIterable<string>> {
  constructor(
    readonly reach: Reach,
    readonly filters: WrongTurnsQuery,
  ) {
    super();
  }
}

/** The read models know which turns are marked, and the log knows what led up to each. */
@QueryHandler(GetWrongTurnsAsScenarios)
export class GetWrongTurnsAsScenariosHandler implements IQueryHandler<GetWrongTurnsAsScenarios> {
  constructor(
    private readonly insights: InsightsService,
    private readonly log: SessionLog,
    private readonly languages: Languages,
  ) {}

  async execute({ reach, filters }: GetWrongTurnsAsScenarios): Promise<AsyncIterable<string>> {
    return this.fileOf(await turnPages(this.insights, reach, { ...filters, verdict: 'wrong' }));
  }

  private async *fileOf(pages: AsyncIterable<readonly TurnSummary[]>): AsyncGenerator<string, void> {
    yield HEADING;
    for await (const turns of pages) for (const turn of turns) yield* this.scenarioOf(turn);
  }

  private async *scenarioOf(turn: TurnSummary): AsyncGenerator<string, void> {
    try {
      yield* exportWrongTurn(await openSessionIn(this.languages, this.log, keyOfSession(turn)), turn);
    } catch (error) {
      if (error instanceof DamagedSession) yield `# Left out: ${visibleJson(error.message)}\n`;
      // The session may have been purged since the read models were asked.
      else if (!(error instanceof ErasedSession || error instanceof UnknownSession)) throw error;
    }
  }
}
