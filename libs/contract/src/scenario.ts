import * as z from 'zod';
import { Configuration } from './configuration.js';
import { EVENT_TYPES } from './events.js';
import { type Infer, type Json, text, time } from './kinds.js';
import { LIMITS } from './limits.js';
import { LIST_STATUSES } from './list-status.js';
import { ASK_REASONS, OUTCOME_KINDS, PASS_REASONS, SOURCES, STOP_SCOPES, VIAS } from './outcome.js';
import { ActionReport, Click, HostList, HostReply, Screen, Utterance } from './writes.js';

/** An option's label, or its id. */
const name = text();
const kind = z.enum(OUTCOME_KINDS);
const eventTypes = z.array(
  z.enum(EVENT_TYPES, { error: ({ input }) => `is ${JSON.stringify(input)}, which is no type of event` }),
);

/** What a step's turn must be like. docs/replay.md says when each key holds. */
export type Expectation = Infer<typeof Expectation>;
export const Expectation = z
  .strictObject({
    select: name,
    selectMany: z.array(name),
    never: name,
    execute: name,
    about: name,
    mentions: z.array(name),
    candidates: z.array(name),
    ask: z.enum(ASK_REASONS),
    stop: z.enum(STOP_SCOPES),
    pass: z.enum(PASS_REASONS),
    question: z.enum(ASK_REASONS),
    kind,
    not: z.union([z.array(kind).min(1), kind]),
    listId: text(),
    source: z.enum(SOURCES),
    via: z.enum(VIAS),
    verb: text(),
    rest: text(LIMITS.text).nullable(),
    capability: text(),
    actionId: text(),
    payload: z.custom<Json>(),
    reply: text(LIMITS.text).nullable(),
    rule: text(),
    pills: z.array(text()).min(1).nullable(),
    list: z.enum(LIST_STATUSES).nullable(),
    events: eventTypes,
    without: eventTypes,
    sets: z.array(text()),
  })
  .partial();

/** `superseded`: a newer write overtook the call. `stopped`: a stop did. `abandoned`: its process died. */
const ENDINGS = [
  'need_more_info',
  'not_a_choice',
  'timeout',
  'error',
  'superseded',
  'stopped',
  'abandoned',
] as const;

function script<const Word extends string>(words: readonly Word[]) {
  const reason = `must be a position from 1, {raw: TEXT}, or one of ${words.join(', ')}`;
  return z.union(
    [z.int().min(1, reason), z.strictObject({ raw: z.string() }), z.enum(words, reason)],
    reason,
  );
}

/** How a call to the model ends. A number is the position of the candidate that it picks. */
export type CallScript = Infer<typeof CallScript>;
const CallScript = script(ENDINGS);

/** `pending` leaves the call open while later steps run; `off` takes the model away for this step. */
export type ModelScript = Infer<typeof ModelScript>;
const ModelScript = script([...ENDINGS, 'pending', 'off']);

const expect = Expectation.optional();
const { text: say, ...besideSay } = Utterance.shape;
const { options: show, listId, ...besideShow } = HostList.shape;
const { widgets, activeWidgetId: focus } = Screen.shape;

/** Each action, with the keys that may stand beside it. Options and widgets are written out in full here. */
export const STEPS = {
  say: z.strictObject({
    say,
    ...besideSay,
    onScreen: widgets.optional(),
    focus,
    llm: ModelScript.optional(),
    expect,
  }),
  show: z.strictObject({ show, as: listId, ...besideShow, expect }),
  click: z.strictObject({ click: Click.shape.optionId, in: Click.shape.listId.optional(), expect }),
  screen: z.strictObject({ screen: widgets, focus, expect }),
  action: z.strictObject({ action: ActionReport, expect }),
  host: z.strictObject({ host: HostReply, expect }),
  config: z.strictObject({ config: Configuration, expect }),
  reset: z.strictObject({ reset: z.literal(true, 'must be true'), expect }),
  wait: z.strictObject({ wait: text() }),
  now: z.strictObject({ now: time }),
  answer: z.strictObject({ answer: CallScript, expect }),
} as const;

const listOf = (item: string): z.ZodArray<z.ZodUnknown> => {
  const reason = `must be a list of at least one ${item}`;
  return z.array(z.unknown(), reason).min(1, reason);
};

export const ScenarioFile = listOf('scenario');

/** Each step is checked against the one of `STEPS` that it names. */
export const ScenarioEntry = z.strictObject({
  name: text(LIMITS.text),
  defaults: Configuration.optional(),
  config: Configuration.optional(),
  steps: listOf('step'),
});
