import type { Action, EventPage, Option, Pills, SessionEvent, Turn } from '@whichone/client';
import {
  ASK_REASONS,
  EVENT_TYPES,
  type Outcome,
  OUTCOME_KINDS,
  PASS_REASONS,
  SOURCES,
  STOP_SCOPES,
  VIAS,
} from '@whichone/conversation';
import {
  array,
  boolean,
  integer,
  named,
  nullable,
  object,
  openEnum,
  optional,
  string,
  time,
} from '../openapi/schema.js';

export const OPTION = named(
  'Option',
  object<Option>(
    {
      id: string(),
      label: string(),
      aliases: optional(array(string())),
      description: optional(string()),
      badge: optional(string()),
      confirm: optional(boolean()),
      capabilities: optional(array(string())),
      payload: optional({ description: 'Any JSON.' }),
    },
    'An option or a target, as the host sent it.',
  ),
);

export const PILLS = nullable(
  object<Pills>(
    { listId: string('Send it back with a click.'), options: array(OPTION) },
    'What the chat should offer now.',
  ),
);

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;

/** One object for every kind: a `oneOf` would rule out the kinds that are yet to come. */
type AnyOutcome = Pick<Outcome, 'kind'> & Partial<Record<KeysOfAny<Outcome>, unknown>>;

export const OUTCOME = named(
  'Outcome',
  object<AnyOutcome>(
    {
      kind: openEnum(OUTCOME_KINDS, 'Treat an unknown kind as `pass`.'),
      actionId: optional(
        string('For `select` and `execute`: the same on every retry. For `stop`: the action to cancel.'),
      ),
      listId: optional(string('For `select` and `show`.')),
      option: optional(OPTION),
      source: optional(openEnum(SOURCES, 'For `select`.')),
      via: optional(openEnum(VIAS, 'For `select`.')),
      verb: optional(string('For `select`, if the message had one.')),
      action: optional(
        object<Action>(
          { capability: string(), target: OPTION },
          'For `execute`, and for `select` from a list of the catalog.',
        ),
      ),
      resumed: optional(boolean('For `show`: the list was shown before.')),
      reason: optional(
        openEnum([...ASK_REASONS, ...PASS_REASONS], 'For `ask` and, from `new_topic` on, for `pass`.'),
      ),
      scope: optional(openEnum(STOP_SCOPES, 'For `stop`.')),
      about: optional(OPTION),
      options: optional(array(OPTION)),
      mentions: optional(array(OPTION)),
      candidates: optional(array(OPTION)),
      question: optional(openEnum(ASK_REASONS)),
      rest: optional(string()),
    },
    'What the host should do. `select` has the chosen `option`, and `pass` may say what the message is `about`.',
  ),
);

const EVENT = named(
  'Event',
  object<SessionEvent>({
    id: string(),
    type: openEnum(EVENT_TYPES, 'Skip the types that you do not know.'),
    revision: integer('From 0, without gaps.'),
    turn: integer(),
    at: time(),
    schemaVersion: integer(),
    commandId: string('Shared by all the events of one write.'),
    traceparent: optional(string("The host's, if the write had one.")),
    endsAppend: boolean('It is the last of the events that were stored together.'),
    data: { type: 'object', additionalProperties: true, description: 'Depends on the type.' },
  }),
);

export const EVENT_PAGE = named('EventPage', object<EventPage>({ events: array(EVENT) }));

export const TURN = named(
  'Turn',
  object<Turn>(
    {
      sessionId: string(),
      turn: integer('How many messages and clicks the user has made.'),
      revision: integer("That of the session's last event."),
      outcome: OUTCOME,
      reply: nullable(string('What to say to the user, if anything.')),
      pills: PILLS,
      rule: string('The rule that decided. It is diagnostic: names may change.'),
      events: array(EVENT, 'What the write appended.'),
    },
    'The answer to every write.',
  ),
);
