import * as z from 'zod';
import { check } from './check.js';
import { Configuration } from './configuration.js';
import { count, type Infer, listById, text } from './kinds.js';
import { LIMITS } from './limits.js';
import { Locale } from './locale.js';
import { ListTraits, Option, Options, Target, Widget } from './option.js';
import { TagChanges } from './tags.js';

const messageId = text().optional().describe("The host's id for the message.");
const listId = text().optional().describe("Generated if left out. It cannot be a widget's id.");

export type Screen = Infer<typeof Screen>;
export const Screen = z.strictObject({
  widgets: listById('widgets', Widget, { max: LIMITS.widgets }).describe('Every widget that is visible now.'),
  activeWidgetId: text()
    .nullish()
    .describe('The widget with the focus. Leaving it out keeps the focus; `null` clears it.'),
});

export type Utterance = Infer<typeof Utterance>;
export const Utterance = z.strictObject({
  text: text(LIMITS.text).meta({ description: 'What the user typed or said.', example: 'the second one' }),
  messageId,
  seenListId: text()
    .optional()
    .describe('The pills that the user was looking at. A pick from an outdated list gets `stale_list`.'),
  handled: z.boolean().optional().describe('The host has already run it as a command, so it is a new topic.'),
  locale: Locale.optional().describe(
    "The language of this message and its reply, in place of the session's.",
  ),
});

export type UtteranceOnScreen = Infer<typeof UtteranceOnScreen>;
export const UtteranceOnScreen = Utterance.extend({
  screen: Screen.optional().describe('What was visible. It is applied first, in the same append.'),
});

export type HostList = Infer<typeof HostList>;
export const HostList = z.strictObject({
  listId,
  messageId,
  prompt: text(LIMITS.text).optional().describe('The message with which the host shows the list.'),
  options: listById('options', Option, { min: 1, max: LIMITS.options }).describe(
    'In displayed order, each with an id of its own.',
  ),
  ...ListTraits.shape,
  firstNumber: count.optional().describe('The number printed beside the first option, as on a second page.'),
});

export type Click = Infer<typeof Click>;
export const Click = z.strictObject({
  listId: text().describe("The pills' `listId`, or a widget's id."),
  optionId: text().describe('The option that was clicked.'),
});

export const ACTION_STATUSES = ['running', 'done', 'failed', 'cancelled'] as const;

export type ActionReport = Infer<typeof ActionReport>;
export const ActionReport = z.strictObject({
  actionId: text().describe("An outcome's `actionId`, or the host's id for an action of its own."),
  status: z.enum(ACTION_STATUSES).describe('Where the action stands.'),
  capability: text().optional().describe('The id of the capability that it uses.'),
  target: Target.optional().describe('What it acts on, which "it" can then refer to.'),
});

export type HostReply = Infer<typeof HostReply>;
export const HostReply = z.strictObject({
  text: text(LIMITS.text).meta({ description: 'What the host said.', example: 'Your table is booked.' }),
  messageId,
  asks: z.boolean().optional().describe('The host awaits a free answer, not a pick from its list.'),
  options: Options.optional().describe(
    'What the text may be presenting. Those that it lists become the chat list, as written and as numbered.',
  ),
  listId,
  ...ListTraits.shape,
});

export const VERDICTS = ['right', 'wrong', 'none'] as const;
export const EXPECTED_KINDS = ['select', 'execute', 'stop', 'pass'] as const;

/** It replaces, whole, any earlier feedback on its turn. */
export type Feedback = Infer<typeof Feedback>;
export const Feedback = z.strictObject({
  turn: z.int().min(1).describe('The turn that is judged.'),
  verdict: z
    .enum(VERDICTS)
    .describe('Whether its outcome was what the user meant. `none` takes a verdict back.'),
  expectedOptionId: text()
    .optional()
    .describe('The option that the user meant, or with `execute` the target.'),
  expectedKind: z
    .enum(EXPECTED_KINDS)
    .optional()
    .describe('What should have happened. With an option, `select` by default.'),
  expectedListId: text().optional().describe('The list or widget that holds the option that the user meant.'),
});

export const IdempotencyKey = z
  .string()
  .refine(
    (key) => key !== '' && key.length <= LIMITS.idempotencyKey,
    `must be 1 to ${LIMITS.idempotencyKey} characters long`,
  )
  .meta({ minLength: 1, maxLength: LIMITS.idempotencyKey });

/** What a host can ask of a session, and the body that each takes. */
export const WRITES = {
  configure: Configuration,
  changeTags: z.strictObject({ tags: TagChanges }),
  say: UtteranceOnScreen,
  showOptions: HostList,
  click: Click,
  setScreen: Screen,
  reportAction: ActionReport,
  recordReply: HostReply,
  reset: z.strictObject({}) as z.ZodType<object>,
  giveFeedback: Feedback,
} as const;

export type WriteType = keyof typeof WRITES;

/** Bodies are plain JSON that has passed validation: no key holds `undefined`. */
export type Write = {
  [Type in WriteType]: { readonly type: Type; readonly body: Infer<(typeof WRITES)[Type]> };
}[WriteType];

/** @throws InvalidRequest for the first fault in `json`, which must be what `JSON.parse` could give */
export const checkWrite = (type: WriteType, json: unknown): Write =>
  ({ type, body: check(WRITES[type], json) }) as Write;
