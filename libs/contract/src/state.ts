import * as z from 'zod';
import { Policy } from './configuration.js';
import { count, type Infer, time } from './kinds.js';
import { CLOSE_REASONS, LIST_STATUSES, PAUSE_REASONS } from './list-status.js';
import { ListTraits, Option, Pills, Widget } from './option.js';
import { QUESTION_REASONS } from './question.js';
import { Tags } from './tags.js';
import { ActionReport } from './writes.js';

export type ListView = Infer<typeof ListView>;
export const ListView = z
  .object({
    listId: z.string(),
    status: z.enum(LIST_STATUSES),
    prompt: z.string().optional(),
    options: z.array(Option),
    ...ListTraits.shape,
    firstNumber: count.optional(),
    isUnordered: z
      .literal(true)
      .optional()
      .describe('The order in which the user saw it is not known, so positions do not select.'),
    shownAt: time,
    pausedReason: z.enum(PAUSE_REASONS).optional(),
    pausedAt: time.optional(),
    closedReason: z.enum(CLOSE_REASONS).optional(),
    closedAt: time.optional(),
  })
  .describe('The latest list shown in the chat.');

/** Something that "it" or "again" can mean. */
export type Referent = Infer<typeof Referent>;
export const Referent = z.object({ target: Option, capability: z.string().optional() });

export type RunningAction = Infer<typeof RunningAction>;
export const RunningAction = ActionReport.omit({ status: true }).extend({
  target: Option.optional(),
  reportedAt: time,
  toldToStop: z.boolean().describe('A stop has named it, and the host has not yet reported its end.'),
});

/** The state as hosts see it. */
export type SessionState = Infer<typeof SessionState>;
export const SessionState = z.object({
  sessionId: z.string(),
  turn: count,
  revision: count,
  list: ListView.nullable(),
  pills: Pills.nullable(),
  activeOptionSetId: z.string().nullable(),
  activeWidgetId: z.string().nullable().describe('The widget with the focus.'),
  openWidgets: z.array(Widget),
  question: z
    .object({ reason: z.enum(QUESTION_REASONS) })
    .nullable()
    .describe('The question that Whichone is waiting to have answered.'),
  referents: z.array(Referent).describe('What "it" can mean, newest first.'),
  running: z.array(RunningAction).describe('What "stop" can cancel.'),
  stopSuppressed: z.boolean().describe('The last message was a stop, so another gets the short answer.'),
  hostHasFloor: z.boolean().describe('The host spoke last, so the next message may be an answer to it.'),
  policy: Policy,
  userId: z.string().nullable(),
  tags: Tags,
  locale: z.string().optional(),
  timeZone: z.string().optional(),
});

/** Apart from the state, since it can be half a megabyte. */
export type SessionCatalog = Infer<typeof SessionCatalog>;
export const SessionCatalog = z.object({ catalog: z.array(Option) });
