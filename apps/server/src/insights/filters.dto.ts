import type * as Contract from '@whichone/contract';
import {
  EVENT_TYPES,
  GROUNDING_SET_TYPES,
  GROUP_BY_TAG,
  INTERVALS,
  LIMITS,
  LIST_ENDS,
  localeFault,
  MARKS,
  PAGE_SIZE,
  SETTLERS,
  SOURCES,
  SUSPICIONS,
  TURN_KINDS,
  TURN_REASONS,
  VIAS,
} from '@whichone/contract';
import { ArrayMaxSize, Matches } from 'class-validator';
import { Field, type FieldOptions, Flag, Integer, Obeys, OneOf, Text } from '../requests/kinds.js';
import { Moment } from './moment.js';

const TAG = /[\s\S]:/;
const GROUP_BY = new RegExp(`^(${GROUP_BY_TAG}[\\s\\S]+|locale|tenant)$`);

/** Every filter is optional. */
const filter = (description: string): FieldOptions => ({ description, optional: true });

const SessionId = (description: string): PropertyDecorator =>
  Text({ ...filter(description), maxLength: LIMITS.sessionId });

const Limit = (): PropertyDecorator =>
  Integer({ ...filter(`${PAGE_SIZE.usual} by default.`), minimum: 1, maximum: PAGE_SIZE.most });

export class NoFilters {
  [key: string]: never;
}

export class ScopeFilters implements Contract.ScopeQuery {
  @Moment('The start of the period: a date or a time, in UTC unless it says otherwise.')
  readonly from?: string;

  @Moment('The end of the period, which is not part of it.', 'from')
  readonly to?: string;

  @Text(filter('The `userId` of the configuration.'))
  readonly userId?: string;

  @Field(
    filter('`KEY:VALUE`. If there are several, each must hold.'),
    { type: 'array', items: { type: 'string', pattern: TAG.source }, maxItems: LIMITS.tags },
    ArrayMaxSize(LIMITS.tags, { message: `must be given at most ${LIMITS.tags} times` }),
    Matches(TAG, { each: true, message: 'must be KEY:VALUE' }),
  )
  readonly tag?: readonly string[];

  @Text(filter('A tag key that must be missing.'))
  readonly withoutTag?: string;

  @Text(filter('The whole language tag: `pt` is not `pt-BR`.'), Obeys(localeFault))
  readonly locale?: string;

  @Flag(filter('The session has no tenant.'))
  readonly withoutTenant?: boolean;
}

class PageFilters extends ScopeFilters implements Contract.PageQuery {
  @Limit()
  readonly limit?: number;

  @Text(filter('The `nextCursor` of the page before.'))
  readonly cursor?: string;
}

export class SessionFilters extends PageFilters implements Contract.SessionsQuery {
  @SessionId('The start of the id.')
  readonly idPrefix?: string;

  @OneOf(LIST_ENDS, filter('A list that was shown in the period ended so.'))
  readonly listEnd?: Contract.ListEnd;
}

export class ListFilters extends PageFilters implements Contract.ListsQuery {
  @SessionId('The whole id of the session.')
  readonly sessionId?: string;

  @OneOf(LIST_ENDS, filter('The list ended so.'))
  readonly listEnd?: Contract.ListEnd;
}

export class TurnFilters extends PageFilters implements Contract.TurnsQuery {
  @SessionId('The whole id of the session.')
  readonly sessionId?: string;

  @Integer(filter('The number of the turn in its session.'))
  readonly turn?: number;

  @Text(filter("The host's id for the message."))
  readonly messageId?: string;

  @Text(
    filter(
      'Each word occurs in the message, whatever the case, accents and punctuation. There are no operators.',
    ),
  )
  readonly text?: string;

  @Text(filter('The whole message, as `unresolvedMessages` of the analytics has it.'))
  readonly message?: string;

  @Text(filter('A word that kept the message from being understood.'))
  readonly word?: string;

  @OneOf(TURN_KINDS, filter('The kind of the outcome.'))
  readonly kind?: string;

  @OneOf(TURN_REASONS, filter('The reason of an `ask` or a `pass`, or the scope of a `stop`.'))
  readonly reason?: string;

  @Text(filter('The rule that decided.'))
  readonly rule?: string;

  @OneOf(SOURCES, filter('Where the selected option was.'))
  readonly source?: string;

  @OneOf(VIAS, filter('How it was selected.'))
  readonly via?: string;

  @OneOf(EVENT_TYPES, filter('The turn has an event of this type.'))
  readonly event?: string;

  @OneOf(GROUNDING_SET_TYPES, filter('The turn built a grounding set of this type.'))
  readonly set?: string;

  @OneOf(MARKS, filter('The latest feedback on the turn.'))
  readonly verdict?: Contract.Mark;

  @Flag(filter('The turn has a verdict.'))
  readonly reviewed?: boolean;

  @OneOf(SUSPICIONS, filter('The strongest reason to think that the turn went wrong.'))
  readonly suspicion?: Contract.Suspicion;

  @Flag(filter('The user corrected the turn.'))
  readonly corrected?: boolean;

  @Flag(filter('The message went unresolved.'))
  readonly unresolved?: boolean;

  @OneOf(SETTLERS, filter('Who settled the turn.'))
  readonly settledBy?: Contract.SettledBy;

  @OneOf(LIST_ENDS, filter('The turn ended a list so.'))
  readonly listEnd?: Contract.ListEnd;

  @Integer(filter('The model took at least this many milliseconds.'))
  readonly minModelMs?: number;

  @Integer(filter('The model took at most this many milliseconds.'))
  readonly maxModelMs?: number;
}

export class AnalyticsFilters extends ScopeFilters implements Contract.AnalyticsQuery {
  @OneOf(INTERVALS, filter('Adds a series over time, in UTC. A week starts on Monday.'))
  readonly interval?: Contract.Interval;

  @Field(
    filter('`tag:KEY`, `locale` or `tenant`: adds a series by its values.'),
    { type: String, pattern: GROUP_BY.source },
    Matches(GROUP_BY, { message: `must be ${GROUP_BY_TAG}KEY, locale or tenant` }),
  )
  readonly groupBy?: string;
}

export class ReviewFilters extends PageFilters implements Contract.ReviewQuery {
  @OneOf(SUSPICIONS, filter('Only the turns that are in the queue for this reason.'))
  readonly suspicion?: Contract.Suspicion;
}

export class UnknownWordFilters extends ScopeFilters implements Contract.UnknownWordsQuery {
  @Limit()
  readonly limit?: number;
}

export class WrongTurnFilters extends ScopeFilters implements Contract.WrongTurnsQuery {
  @SessionId('The whole id of the session.')
  readonly sessionId?: string;

  @Integer(filter('The number of the turn in its session.'))
  readonly turn?: number;
}
