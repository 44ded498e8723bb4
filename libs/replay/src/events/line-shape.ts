import type { EventType, Outcome, Question } from '@whichone/contract';
import {
  ActionRequest,
  ClickRequest,
  ConfigRequest,
  FeedbackRequest,
  OptionRequest,
  parseRequest,
  type RequestClass,
  SESSION_ID,
  UtteranceRequest,
  WidgetRequest,
} from '@whichone/requests';
import {
  count,
  flag,
  list,
  matching,
  nullable,
  number,
  object,
  oneOf,
  optional,
  type Shape,
  text,
  time,
} from './shape.js';

/** What a host sent is held to what the API takes. `added` are the fields that the event has on top. */
function request(dto: RequestClass, added: Readonly<Record<string, Shape>> = {}): Shape {
  return (json, path) => {
    object(added)(json, path);
    const sent = Object.entries(json as object).filter(([key]) => !Object.hasOwn(added, key));
    parseRequest(dto, Object.fromEntries(sent), path);
  };
}

const option = request(OptionRequest);
const widgetOrId: Shape = (json, path) => typeof json !== 'string' && request(WidgetRequest)(json, path);
const action = object({ capability: text, target: option });
const listChange = object({ listId: text, reason: text });
const callEnd = { callId: text, model: text };
const usage = {
  ...callEnd,
  durationMs: number,
  inputTokens: optional(number),
  outputTokens: optional(number),
};

const outcome = oneOf<Outcome['kind']>('kind', {
  select: object({ actionId: text, listId: text, option, source: text, via: text, action: optional(action) }),
  select_many: object({ actionId: text, listId: text, options: list(option), source: text, via: text }),
  execute: object({ actionId: text, action }),
  show: object({ listId: text, resumed: flag }),
  ask: object({ reason: text }),
  stop: object({ scope: text, actionId: optional(text) }),
  pass: object({ reason: text, about: optional(option) }),
  noted: object(),
  superseded: object(),
});

const question = oneOf<Question['reason']>('reason', {
  confirm_stop: object(),
  confirm_selection: object({ listId: optional(text), optionId: optional(text), action: optional(action) }),
  which_list: object({ pills: object({ listId: text, options: list(option) }), text }),
  which_referent: object({ listId: text, actions: list(action) }),
});

/** An imported event is there for good, so all that state and the read models rely on is checked first. */
const DATA: Record<EventType, Shape> = {
  SessionStarted: object({ defaultsHash: text }),
  SessionConfigured: request(ConfigRequest),
  SessionReset: object(),
  SessionErased: object(),
  SessionExpired: object(),
  WriteNoted: object(),
  ScreenChanged: object({ widgets: list(widgetOrId) }),
  FocusChanged: object({ widgetId: nullable(text), by: text }),
  ActionReported: request(ActionRequest, { reply: optional(text) }),
  HostReplied: object({ text, messageId: optional(text), asks: optional(flag), enumerates: flag }),
  FeedbackGiven: request(FeedbackRequest),
  UtteranceReceived: request(UtteranceRequest),
  OptionClicked: request(ClickRequest),
  OptionsShown: object({ listId: text, origin: text, prompt: optional(text), options: list(option) }),
  ListPaused: listChange,
  ListResumed: listChange,
  ListClosed: listChange,
  ListLapsed: object({ listId: text }),
  ListDropped: listChange,
  QuestionAsked: question,
  QuestionEnded: object({ question: text, reason: text }),
  MultiListAmbiguityPromptShown: object({ listIds: list(text) }),
  GroundingSetBuilt: object({ sets: list(object({ type: text, size: count })) }),
  OrdinalResolved: object({ listId: text, position: count }),
  OptionSelected: object({ listId: text, optionId: text, source: text, via: text }),
  StopConfirmed: object({ scope: text, actionId: optional(text) }),
  GroundingLlmCalled: object({
    ...callEnd,
    deadline: time,
    set: text,
    candidateIds: list(text),
    provider: text,
  }),
  GroundingLlmSelected: object({ ...usage, candidateId: text }),
  GroundingLlmNeededMoreInfo: object(usage),
  GroundingLlmFoundNoChoice: object(usage),
  GroundingLlmTimedOut: object(usage),
  GroundingLlmFailed: object({ ...usage, cause: text }),
  GroundingLlmSuperseded: object({ ...callEnd, by: text }),
  GroundingLlmAbandoned: object(callEnd),
  TurnCompleted: object({
    outcome,
    reply: nullable(text),
    rule: text,
    rulesVersion: count,
    elapsedMs: number,
    modelAvailable: flag,
    competing: list(object({ listId: text, status: text })),
    corrects: optional(count),
  }),
};

const uuid = matching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/, 'a UUID');

/** These mean the same in every schema version. */
export const envelopeShape = object({
  sessionId: matching(SESSION_ID, '1 to 128 of A-Z a-z 0-9 . _ : @ -'),
  id: uuid,
  revision: count,
  turn: count,
  at: time,
  schemaVersion: count,
  commandId: text,
  endsAppend: flag,
  traceparent: optional(text),
  idempotency: optional(object({ key: text, requestHash: text })),
  defaults: optional(request(ConfigRequest)),
  endsExport: optional(flag),
});

export const eventShape = oneOf(
  'type',
  Object.fromEntries(Object.entries(DATA).map(([type, data]) => [type, object({ data })])),
);
