import type { SessionsPage, SessionSummary, TagsInUse, TurnsPage, TurnSummary } from '@whichone/client';
import { SOURCES, VIAS } from '@whichone/conversation';
import { SETTLERS } from '@whichone/insights';
import {
  array,
  boolean,
  integer,
  named,
  nullable,
  object,
  openEnum,
  string,
  time,
} from '../openapi/schema.js';
import { KINDS, REASONS, VERDICTS } from './vocabulary.js';

export const FRESHNESS = {
  asOf: time('Everything that was written before this time is in the answer.'),
  lagMs: integer('How far the read models are behind the log.'),
};

const NEXT_CURSOR = nullable(string('Send it as `cursor` for the next page. `null` on the last.'));
const TAGS = { type: 'object', additionalProperties: string() };

const SESSION = named(
  'SessionSummary',
  object<SessionSummary>({
    sessionId: string(),
    userId: nullable(string()),
    tags: TAGS,
    startedAt: time(),
    lastActiveAt: time('Of its last write.'),
    turns: integer(),
    revision: integer(),
  }),
);

export const SESSIONS_PAGE = named(
  'SessionsPage',
  object<SessionsPage>({ sessions: array(SESSION), nextCursor: NEXT_CURSOR, ...FRESHNESS }),
);

const TURN = named(
  'TurnSummary',
  object<TurnSummary>({
    sessionId: string(),
    turn: integer(),
    revision: integer('Of its last event.'),
    at: time(),
    userId: nullable(string("The session's at this turn.")),
    tags: TAGS,
    messageId: nullable(string()),
    text: nullable(string('`null` for a click.')),
    kind: openEnum(KINDS, "The outcome's kind, or `pending` while the model has not answered."),
    reason: nullable(openEnum(REASONS, 'The reason of an `ask` or a `pass`, or the scope of a `stop`.')),
    source: nullable(openEnum(SOURCES)),
    via: nullable(openEnum(VIAS)),
    option: nullable(
      object<NonNullable<TurnSummary['option']>>(
        { id: string(), label: string() },
        'What was selected, executed or asked about.',
      ),
    ),
    reply: nullable(string()),
    rule: nullable(string()),
    settledBy: openEnum(SETTLERS),
    unresolved: boolean(),
    corrected: boolean(),
    verdict: nullable(openEnum(VERDICTS, 'The latest feedback.')),
    expectedOptionId: nullable(string()),
    events: array(string(), 'The types of its events, in order.'),
    modelMs: nullable(integer()),
    inputTokens: nullable(integer()),
    outputTokens: nullable(integer()),
  }),
);

export const TURNS_PAGE = named(
  'TurnsPage',
  object<TurnsPage>({ turns: array(TURN), nextCursor: NEXT_CURSOR, ...FRESHNESS }),
);

export const TAGS_IN_USE = named(
  'TagsInUse',
  object<TagsInUse>({
    tags: array(object<TagsInUse['tags'][number]>({ key: string(), values: array(string()) })),
    ...FRESHNESS,
  }),
);
