import * as z from 'zod';
import { GroundingSet } from '../grounding.js';
import { count, type Infer, time } from '../kinds.js';
import { ASK_REASONS, SOURCES, VIAS } from '../outcome.js';
import { EXPECTED_KINDS } from '../writes.js';
import { LIST_ENDS, MARKS, SETTLERS, SUSPICIONS, TURN_KINDS, TURN_REASONS } from './vocabulary.js';

export type Freshness = Infer<typeof Freshness>;
export const Freshness = z.object({
  asOf: time.describe('Everything that was written before this time is in the answer.'),
  lagMs: count.describe('How far the read models are behind the log.'),
});

export const Page = Freshness.extend({
  nextCursor: z.string().nullable().describe('Send it as `cursor` for the next page. `null` on the last.'),
});

const session = { tenant: z.string().nullable(), sessionId: z.string() };
const tags = z.record(z.string(), z.string());
const option = z.object({ id: z.string(), label: z.string() });

export type SessionSummary = Infer<typeof SessionSummary>;
export const SessionSummary = z.object({
  ...session,
  userId: z.string().nullable(),
  tags,
  locale: z.string().describe('That of its latest turn or configuration.'),
  startedAt: time,
  lastActiveAt: time.describe('Of its last write other than feedback.'),
  turns: count,
  revision: count,
});

export type SessionsPage = Infer<typeof SessionsPage>;
export const SessionsPage = Page.extend({
  sessions: z.array(SessionSummary).describe('The latest to start comes first.'),
});

export type TurnSummary = Infer<typeof TurnSummary>;
export const TurnSummary = z.object({
  ...session,
  turn: count,
  revision: count.describe('Of its last event.'),
  at: time,
  userId: z.string().nullable().describe("The session's at this turn, or else the first that it had later."),
  tags: tags.describe("The session's at this turn."),
  locale: z.string(),
  messageId: z.string().nullable(),
  text: z.string().nullable().describe('`null` for a click.'),
  kind: z.enum(TURN_KINDS).describe("The outcome's kind, or `pending` while the model has not answered."),
  reason: z
    .enum(TURN_REASONS)
    .nullable()
    .describe('The reason of an `ask` or a `pass`, or the scope of a `stop`.'),
  question: z
    .enum(ASK_REASONS)
    .nullable()
    .describe('If it was passed as unsure, what would have been asked.'),
  source: z.enum(SOURCES).nullable(),
  via: z.enum(VIAS).nullable(),
  option: option.nullable().describe('What was selected, executed or asked about, if that is one option.'),
  options: z.array(option).describe('All that were selected.'),
  reply: z.string().nullable(),
  rule: z.string().nullable(),
  settledBy: z.enum(SETTLERS),
  unresolved: z.boolean(),
  unknownWords: z.array(z.string()).describe('The words that kept the message from being understood.'),
  corrected: z.boolean(),
  suspicion: z.enum(SUSPICIONS).nullable().describe('The strongest reason to think that it went wrong.'),
  verdict: z.enum(MARKS).nullable().describe('The latest feedback.'),
  expectedOptionId: z.string().nullable(),
  expectedKind: z.enum(EXPECTED_KINDS).nullable(),
  expectedListId: z.string().nullable(),
  events: z.array(z.string()).describe('The types of its events, in order.'),
  sets: z.array(GroundingSet),
  modelMs: count.nullable(),
  inputTokens: count.nullable(),
  outputTokens: count.nullable(),
});

export type TurnsPage = Infer<typeof TurnsPage>;
export const TurnsPage = Page.extend({ turns: z.array(TurnSummary).describe('Newest first.') });

export type ListSummary = Infer<typeof ListSummary>;
export const ListSummary = z.object({
  ...session,
  listId: z.string(),
  revision: count.describe('Of its `OptionsShown`.'),
  at: time,
  locale: z.string(),
  ending: z.enum(LIST_ENDS),
  turn: count
    .nullable()
    .describe('The turn that ended it so. If it was abandoned, the last while it was shown.'),
  size: count,
  labels: z.array(z.string()).describe('Those of its first five options.'),
});

export type ListsPage = Infer<typeof ListsPage>;
export const ListsPage = Page.extend({ lists: z.array(ListSummary).describe('Newest first.') });

export type TagsInUse = Infer<typeof TagsInUse>;
export const TagsInUse = Freshness.extend({
  tags: z
    .array(z.object({ key: z.string(), values: z.array(z.string()) }))
    .describe('The 100 most used keys, each with its 100 most used values.'),
  locales: z.array(z.string()).describe('Every locale of a turn or a list.'),
  tenants: z.array(z.string()).describe('Every tenant that has a session.'),
});

export type DamagedSessions = Infer<typeof DamagedSessions>;
export const DamagedSessions = Freshness.extend({
  count,
  sessions: z
    .array(
      z.object({ ...session, revision: z.int().describe('Where it cannot be read.'), cause: z.string() }),
    )
    .describe('The first 1,000.'),
});
