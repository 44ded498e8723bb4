import * as z from 'zod';
import { type ConversationEvent, EVENT_TYPES } from './events.js';
import { count, type Infer, time } from './kinds.js';
import { Pills } from './option.js';
import { Outcome } from './outcome.js';

/** What every event has beside its type and data. */
export type EventHeader = Infer<typeof EventHeader>;
export const EventHeader = z.object({
  id: z.string(),
  revision: count.describe('From 0, without gaps.'),
  turn: count,
  at: time,
  schemaVersion: count,
  commandId: z.string().describe('Shared by all the events of one write.'),
  traceparent: z.string().optional().describe("The host's, if the write had one."),
  endsAppend: z.boolean().describe('It is the last of the events that were stored together.'),
});

/** An event as the API shows it. */
export type RecordedEvent = ConversationEvent & EventHeader;
export const RecordedEvent = EventHeader.extend({
  type: z.enum(EVENT_TYPES).describe('Skip the types that you do not know.'),
  data: z.looseObject({}).describe('Depends on the type.'),
}) as z.ZodType as z.ZodType<RecordedEvent>;

export const EVENTS_A_PAGE = 200;

export const StateQuery = z.strictObject({
  at: count.optional().describe('A revision: gives the state after the whole append that holds it.'),
});

export const EventsQuery = z.strictObject({
  after: z.int().min(-1).optional().describe('The last revision that you have.'),
  limit: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe(`${EVENTS_A_PAGE} by default. A shorter page is the last.`),
});

export type EventPage = Infer<typeof EventPage>;
export const EventPage = z.object({ events: z.array(RecordedEvent) });

/** The answer to every write. */
export type Turn = Infer<typeof Turn>;
export const Turn = z
  .object({
    sessionId: z.string(),
    turn: count.describe('How many messages and clicks the user has made.'),
    revision: count.describe("That of the write's last event."),
    outcome: Outcome,
    reply: z
      .string()
      .nullable()
      .describe('What to say to the user, or `null` when it is for the host to speak.'),
    pills: Pills.nullable(),
    rule: z.string().describe('The rule that decided. It is diagnostic: names may change.'),
    events: z.array(RecordedEvent).describe('What the write appended: around a model call, both appends.'),
  })
  .describe('The answer to every write.');
