import type {
  AnalyticsQuery,
  Interval,
  ListEnd,
  ScopeQuery,
  SessionsQuery,
  SettledBy,
  TurnsQuery,
} from '@whichone/client';
import { LIMITS } from '@whichone/contract';
import { EVENT_TYPES, GROUNDING_SET_TYPES, SOURCES, VIAS } from '@whichone/conversation';
import { GROUP_BY_TAG, INTERVALS, LIST_ENDS, PAGE_SIZE, SETTLERS } from '@whichone/insights';
import { ArrayMaxSize, Matches } from 'class-validator';
import { Field, Flag, Integer, OneOf, Text } from '../requests/kinds.js';
import { Moment } from './moment.js';
import { KINDS, REASONS, VERDICTS } from './vocabulary.js';

const optional = true;

const TagPairs = (description: string): PropertyDecorator =>
  Field(
    { optional, description },
    { type: [String], maxItems: LIMITS.tags },
    ArrayMaxSize(LIMITS.tags, { message: `must be given at most ${LIMITS.tags} times` }),
    Matches(/.:/s, { each: true, message: 'must be KEY:VALUE' }),
  );

const TagKey = (description: string): PropertyDecorator =>
  Field(
    { optional, description },
    { type: String, pattern: `^${GROUP_BY_TAG}.` },
    Matches(new RegExp(`^${GROUP_BY_TAG}.`, 's'), { message: `must be ${GROUP_BY_TAG}KEY` }),
  );

export class NoFilters {
  [key: string]: never;
}

class ScopeFilters implements ScopeQuery {
  @Moment('The start of the period: a date or a time, in UTC unless it says otherwise.')
  readonly from?: string;

  @Moment('The end of the period, which is not part of it.', 'from')
  readonly to?: string;

  @Text({ description: 'The `userId` of the configuration.', optional })
  readonly userId?: string;

  @TagPairs('`KEY:VALUE`. If there are several, each must hold.')
  readonly tag?: readonly string[];

  @Text({ description: 'A tag key that must be missing.', optional })
  readonly withoutTag?: string;
}

class PageFilters extends ScopeFilters {
  @Integer({
    description: `${PAGE_SIZE.usual} by default.`,
    optional: true,
    minimum: 1,
    maximum: PAGE_SIZE.most,
  })
  readonly limit?: number;

  @Text({ description: 'The `nextCursor` of the page before.', optional })
  readonly cursor?: string;
}

export class SessionFilters extends PageFilters implements SessionsQuery {
  @Text({ description: 'The start of the id.', optional })
  readonly idPrefix?: string;

  @OneOf(LIST_ENDS, { description: 'A list that was shown in the period ended so.', optional })
  readonly listEnd?: ListEnd;
}

export class TurnFilters extends PageFilters implements TurnsQuery {
  @Text({ description: 'The whole id of the session.', optional })
  readonly sessionId?: string;

  @Text({ description: "The host's id for the message.", optional })
  readonly messageId?: string;

  @Text({
    description: 'Each word occurs in the message, whatever the case and accents. There are no operators.',
    optional,
  })
  readonly text?: string;

  @Text({ description: 'The whole message, as `unresolvedMessages` of the analytics has it.', optional })
  readonly message?: string;

  @OneOf(KINDS, { description: 'The kind of the outcome.', optional })
  readonly kind?: string;

  @OneOf(REASONS, { description: 'The reason of an `ask` or a `pass`, or the scope of a `stop`.', optional })
  readonly reason?: string;

  @Text({ description: 'The rule that decided.', optional })
  readonly rule?: string;

  @OneOf(SOURCES, { description: 'Where the selected option was.', optional })
  readonly source?: string;

  @OneOf(VIAS, { description: 'How it was selected.', optional })
  readonly via?: string;

  @OneOf(EVENT_TYPES, { description: 'The turn has an event of this type.', optional })
  readonly event?: string;

  @OneOf(GROUNDING_SET_TYPES, { description: 'The turn built a grounding set of this type.', optional })
  readonly set?: string;

  @OneOf(VERDICTS, { description: 'The latest feedback on the turn.', optional })
  readonly verdict?: 'right' | 'wrong';

  @Flag({ description: 'The user corrected the turn.', optional })
  readonly corrected?: boolean;

  @Flag({ description: 'The message went unresolved.', optional })
  readonly unresolved?: boolean;

  @OneOf(SETTLERS, { description: 'Who settled the turn.', optional })
  readonly settledBy?: SettledBy;

  @OneOf(LIST_ENDS, { description: 'The turn ended a list so.', optional })
  readonly listEnd?: ListEnd;

  @Integer({ description: 'The model took at least this many milliseconds.', optional })
  readonly minModelMs?: number;
}

export class AnalyticsFilters extends ScopeFilters implements AnalyticsQuery {
  @OneOf(Object.keys(INTERVALS), {
    description: 'Adds a series over time, in UTC. A week starts on Monday.',
    optional,
  })
  readonly interval?: Interval;

  @TagKey('`tag:KEY` adds a series by the values of that tag.')
  readonly groupBy?: string;
}
