import { Controller, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import { Precision, type Reach, ReviewPage, UnknownWords } from '@whichone/contract';
import { InReach } from '../access/space.js';
import { download, YAML } from '../http/download.js';
import { ValidQuery } from '../http/parameters.js';
import { Answers, text } from '../openapi/responses.js';
import { ReviewFilters, ScopeFilters, UnknownWordFilters, WrongTurnFilters } from './filters.dto.js';
import { AskReadModels } from './queries.js';
import { FromReadModels } from './read-model-routes.js';
import { GetWrongTurnsAsScenarios } from './wrong-turns.js';

@ApiTags('review')
@Controller('v1/review')
export class ReviewController {
  constructor(private readonly queries: QueryBus) {}

  @FromReadModels('', 'The turns that are worth a look')
  @Answers('Those with no verdict, the likeliest to be wrong first.', ReviewPage)
  getReviewQueue(
    @InReach() reach: Reach,
    @ValidQuery(ReviewFilters) filters: ReviewFilters,
  ): Promise<ReviewPage> {
    return this.queries.execute(new AskReadModels('review', reach, filters));
  }

  @FromReadModels('precision', 'How often each rule was right, in each locale')
  @Answers('By the verdicts, each with the size of its sample.', Precision)
  getPrecision(@InReach() reach: Reach, @ValidQuery(ScopeFilters) filters: ScopeFilters): Promise<Precision> {
    return this.queries.execute(new AskReadModels('precision', reach, filters));
  }

  @FromReadModels('words', 'The words that most often kept a message from being understood')
  @Answers('`GET /v1/turns` with `word` and `locale` gives the turns of each.', UnknownWords)
  getUnknownWords(
    @InReach() reach: Reach,
    @ValidQuery(UnknownWordFilters) filters: UnknownWordFilters,
  ): Promise<UnknownWords> {
    return this.queries.execute(new AskReadModels('unknownWords', reach, filters));
  }

  @FromReadModels('scenarios', 'The turns that are marked wrong, as tests')
  @ApiOkResponse({
    description: 'A file to download.',
    content: {
      [YAML.type]: {
        schema: text('For `whichone test`: a scenario for each turn, which expects what was meant.'),
      },
    },
  })
  async getWrongTurnsAsScenarios(
    @InReach() reach: Reach,
    @ValidQuery(WrongTurnFilters) filters: WrongTurnFilters,
  ): Promise<StreamableFile> {
    const file = await this.queries.execute(new GetWrongTurnsAsScenarios(reach, filters));
    return download('wrong-turns', YAML, file);
  }
}
