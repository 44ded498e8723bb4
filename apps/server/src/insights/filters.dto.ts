import type {
  AnalyticsQuery,
  Interval,
  ListEnd,
  ScopeQuery,
  SessionsQuery,
  SettledBy,
  TurnsQuery,
} from '@whichone/client';
import { EVENT_TYPES, GROUNDING_SET_TYPES, SOURCES, VIAS } from '@whichone/conversation';
import { GROUP_BY_TAG, INTERVALS, LIST_ENDS, PAGE_SIZE, SETTLERS } from '@whichone/insights';
import { field, Flag, Integer, LIMITS, OneOf, Text } from '@whichone/requests';
import { ArrayMaxSize, Matches } from 'class-validator';
import { Moment } from './moment.js';
import { KINDS, REASONS, VERDICTS } from './vocabulary.js';

const optional = { optional: true };

const TagPairs = (description: string): PropertyDecorator =>
  field(description, optional, {
    schema: { type: 'array', items: { type: 'string' }, maxItems: LIMITS.tags },
    rules: [
      ArrayMaxSize(LIMITS.tags, { message: `must be given at most ${LIMITS.tags} times` }),
      Matches(/.:/s, { each: true, message: 'must be KEY:VALUE' }),
    ],
  });

const TagKey = (description: string): PropertyDecorator =>
  field(description, optional, {
    schema: { type: 'string', pattern: `^${GROUP_BY_TAG}.` },
    rules: [Matches(new RegExp(`^${GROUP_BY_TAG}.`, 's'), { message: `must be ${GROUP_BY_TAG}KEY` })],
  });

export class NoFilters {
  [key: string]: never;
}

class ScopeFilters implements ScopeQuery {
  @Moment('The start of the period: a date or a time, in UTC unless it says otherwise.')
  readonly from?: string;

  @Moment('The end of the period, which is not part of it.', 'from')
  readonly to?: string;

  @Text('The `userId` of the configuration.', optional)
  readonly userId?: string;

  @TagPairs('`KEY:VALUE`. If there are several, each must hold.')
  readonly tag?: readonly string[];

  @Text('A tag key that must be missing.', optional)
  readonly withoutTag?: string;
}

class PageFilters extends ScopeFilters {
  @Integer(`${PAGE_SIZE.usual} by default.`, { optional: true, minimum: 1, maximum: PAGE_SIZE.most })
  readonly limit?: number;

  @Text('The `nextCursor` of the page before.', optional)
  readonly cursor?: string;
}

export class SessionFilters extends PageFilters implements SessionsQuery {
  @Text('The start of the id.', optional)
  readonly idPrefix?: string;

  @OneOf(LIST_ENDS, 'A list that was shown in the period ended so.', optional)
  readonly listEnd?: ListEnd;
}

export class TurnFilters extends PageFilters implements TurnsQuery {
  @Text('The whole id of the session.', optional)
  readonly sessionId?: string;

  @Text("The host's id for the message.", optional)
  readonly messageId?: string;

  @Text('Each word occurs in the message, whatever the case and accents. There are no operators.', optional)
  readonly text?: string;

  @Text('The whole message, as `unresolvedMessages` of the analytics has it.', optional)
  readonly message?: string;

  @OneOf(KINDS, 'The kind of the outcome.', optional)
  readonly kind?: string;

  @OneOf(REASONS, 'The reason of an `ask` or a `pass`, or the scope of a `stop`.', optional)
  readonly reason?: string;

  @Text('The rule that decided.', optional)
  readonly rule?: string;

  @OneOf(SOURCES, 'Where the selected option was.', optional)
  readonly source?: string;

  @OneOf(VIAS, 'How it was selected.', optional)
  readonly via?: string;

  @OneOf(EVENT_TYPES, 'The turn has an event of this type.', optional)
  readonly event?: string;

  @OneOf(GROUNDING_SET_TYPES, 'The turn built a grounding set of this type.', optional)
  readonly set?: string;

  @OneOf(VERDICTS, 'The latest feedback on the turn.', optional)
  readonly verdict?: 'right' | 'wrong';

  @Flag('The user corrected the turn.', optional)
  readonly corrected?: boolean;

  @Flag('The message went unresolved.', optional)
  readonly unresolved?: boolean;

  @OneOf(SETTLERS, 'Who settled the turn.', optional)
  readonly settledBy?: SettledBy;

  @OneOf(LIST_ENDS, 'The turn ended a list so.', optional)
  readonly listEnd?: ListEnd;

  @Integer('The model took at least this many milliseconds.', optional)
  readonly minModelMs?: number;
}

export class AnalyticsFilters extends ScopeFilters implements AnalyticsQuery {
  @OneOf(Object.keys(INTERVALS), 'Adds a series over time, in UTC. A week starts on Monday.', optional)
  readonly interval?: Interval;

  @TagKey('`tag:KEY` adds a series by the values of that tag.')
  readonly groupBy?: string;
}
