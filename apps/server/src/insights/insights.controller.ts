import { Controller, Header, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import {
  DamagedSessions,
  GroundingAnalytics,
  ListsPage,
  type Reach,
  SessionsPage,
  TagsInUse,
  TurnsPage,
} from '@whichone/contract';
import { InReach } from '../access/space.js';
import { CSV, download } from '../http/download.js';
import { parameter, ValidQuery } from '../http/parameters.js';
import { Answers, text } from '../openapi/responses.js';
import { AnalyticsFilters, ListFilters, NoFilters, SessionFilters, TurnFilters } from './filters.dto.js';
import { AskReadModels, GetTurnsAsCsv } from './queries.js';
import { FromReadModels } from './read-model-routes.js';

const WantsCsv = (): ParameterDecorator =>
  parameter(({ headers }) => headers.accept?.includes(CSV.type) ?? false, []);

@ApiTags('insights')
@Controller('v1')
export class InsightsController {
  constructor(private readonly queries: QueryBus) {}

  @FromReadModels('sessions', 'Find sessions')
  @Answers('The sessions that were under way in the period, the latest to start first.', SessionsPage)
  findSessions(
    @InReach() reach: Reach,
    @ValidQuery(SessionFilters) filters: SessionFilters,
  ): Promise<SessionsPage> {
    return this.queries.execute(new AskReadModels('sessions', reach, filters));
  }

  @FromReadModels('turns', 'Find turns, as a page or as CSV')
  @Answers('The turns, newest first.', TurnsPage, {
    [CSV.type]: text('Every match, unless there is a `limit`.'),
  })
  @Header('vary', 'accept')
  async findTurns(
    @InReach() reach: Reach,
    @ValidQuery(TurnFilters) filters: TurnFilters,
    @WantsCsv() wantsCsv: boolean,
  ): Promise<TurnsPage | StreamableFile> {
    return wantsCsv
      ? download('turns', CSV, await this.queries.execute(new GetTurnsAsCsv(reach, filters)))
      : this.queries.execute(new AskReadModels('turns', reach, filters));
  }

  @FromReadModels('lists', 'Find chat lists, and how they ended')
  @Answers('The lists that were shown in the period, newest first.', ListsPage)
  findLists(@InReach() reach: Reach, @ValidQuery(ListFilters) filters: ListFilters): Promise<ListsPage> {
    return this.queries.execute(new AskReadModels('lists', reach, filters));
  }

  @FromReadModels('analytics/grounding', 'The grounding counters and figures')
  @Answers('The figures of the sessions that are still held.', GroundingAnalytics)
  getAnalytics(
    @InReach() reach: Reach,
    @ValidQuery(AnalyticsFilters) filters: AnalyticsFilters,
  ): Promise<GroundingAnalytics> {
    return this.queries.execute(new AskReadModels('analytics', reach, filters));
  }

  @FromReadModels('tags', 'The tags, locales and tenants in use')
  @Answers('What the filters can be given.', TagsInUse)
  getTags(@InReach() reach: Reach, @ValidQuery(NoFilters) filters: NoFilters): Promise<TagsInUse> {
    return this.queries.execute(new AskReadModels('tags', reach, filters));
  }

  @FromReadModels('damaged-sessions', 'The sessions that cannot be read from the store')
  @Answers('They are in no other answer. Erasing one takes it off this list.', DamagedSessions)
  getDamagedSessions(
    @InReach() reach: Reach,
    @ValidQuery(NoFilters) filters: NoFilters,
  ): Promise<DamagedSessions> {
    return this.queries.execute(new AskReadModels('damagedSessions', reach, filters));
  }
}
