import type { ChatList, Policy, Referent, RunningAction, SessionState, Widget } from '@whichone/client';
import { LIST_STATUSES } from '@whichone/conversation';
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
import { OPTION, PILLS } from './turn.schema.js';

const LIST = object<ChatList>(
  {
    listId: string(),
    status: openEnum(LIST_STATUSES),
    prompt: optional(string()),
    options: array(OPTION),
    shownAt: time(),
    pausedReason: optional(openEnum(['interrupt', 'unresolved'])),
    pausedAt: optional(time()),
    closedReason: optional(openEnum(['stop', 'rejected', 'enumerated'])),
    closedAt: optional(time()),
  },
  'The latest list shown in the chat.',
);

const QUESTION = object<NonNullable<SessionState['question']>>(
  { reason: openEnum(['confirm_stop', 'confirm_selection', 'which_list', 'which_referent']) },
  'The question that Whichone is waiting to have answered.',
);

const RUNNING_ACTION = object<RunningAction>({
  actionId: string(),
  capability: optional(string()),
  target: optional(OPTION),
  reportedAt: time(),
  toldToStop: boolean('A stop has named it, and the host has not yet reported its end.'),
});

const POLICY = object<Policy>({
  pausedOrdinals: openEnum(['always', 'grace']),
  pausedTurns: nullable(integer()),
  afterStop: openEnum(['close', 'discard']),
  softActiveTurns: nullable(integer()),
});

export const STATE = named(
  'SessionState',
  object<SessionState>({
    sessionId: string(),
    turn: integer(),
    revision: integer(),
    list: nullable(LIST),
    pills: PILLS,
    activeOptionSetId: nullable(string()),
    activeWidgetId: nullable(string('The widget with the focus.')),
    openWidgets: array(object<Widget>({ id: string(), label: string(), options: array(OPTION) })),
    question: nullable(QUESTION),
    referents: array(
      object<Referent>({ target: OPTION, capability: optional(string()) }),
      'What "it" can mean, newest first.',
    ),
    running: array(RUNNING_ACTION, 'What "stop" can cancel.'),
    stopSuppressed: boolean('The last message was a stop, so another gets the short answer.'),
    hostHasFloor: boolean('The host spoke last, so the next message may be an answer to it.'),
    policy: POLICY,
    userId: nullable(string()),
    tags: { type: 'object', additionalProperties: string() },
  }),
);
