import * as z from 'zod';
import { GROUNDING_SET_TYPES } from '../grounding.js';
import { count, type Infer, time } from '../kinds.js';
import { Freshness } from './pages.js';
import { LIST_ENDS, SETTLERS, TURN_KINDS, TURN_REASONS } from './vocabulary.js';

export type Portion = Infer<typeof Portion>;
export const Portion = z.object({ count, share: z.number().describe('From 0 to 1.') });

const portions = <Part extends string>(parts: readonly Part[]): z.ZodObject<Record<Part, typeof Portion>> =>
  z.object(Object.fromEntries(parts.map((part) => [part, Portion])) as Record<Part, typeof Portion>);

const countsByName = z.record(z.string(), count);

export type GroundingCounters = Infer<typeof GroundingCounters>;
export const GroundingCounters = z.object({
  grounding_set_built: count.describe('Once a set.'),
  grounding_llm_called: count,
  grounding_llm_select: count,
  grounding_llm_need_more_info: count,
  grounding_llm_not_a_choice: count,
  grounding_llm_timeout: count,
  grounding_llm_error: count,
  multi_list_ambiguity_prompt_shown: count,
});
export type CounterName = keyof GroundingCounters;

export type SetFigures = Infer<typeof SetFigures>;
export const SetFigures = z.object({
  type: z.enum(GROUNDING_SET_TYPES),
  count,
  turns: count.describe('The turns that built them. One turn can build a set for each of several widgets.'),
  sizes: z.array(z.object({ size: count, count })).describe('How many sets had each size, smallest first.'),
});

export type RuleFigures = Infer<typeof RuleFigures>;
export const RuleFigures = z.object({
  rule: z.string(),
  turns: count,
  corrected: count,
  markedRight: count,
  markedWrong: count,
});

export type ModelFigures = Infer<typeof ModelFigures>;
export const ModelFigures = z.object({
  timedCalls: count.describe('Calls that ended with an answer, an error or a time-out.'),
  latencyMs: z
    .object({ mean: z.number(), p50: count, p95: count, p99: count })
    .nullable()
    .describe('Percentiles are rounded up to two significant digits. `null` with no such call.'),
  latencies: z
    .array(z.object({ minMs: count, maxMs: count, count }))
    .describe('How many calls took each length of time, quickest first. Both bounds are inclusive.'),
  inputTokens: count,
  outputTokens: count,
});

export type Figures = Infer<typeof Figures>;
export const Figures = z.object({
  turns: count.describe('Messages and clicks.'),
  counters: GroundingCounters,
  sets: z.array(SetFigures),
  turnsWithSets: count,
  kinds: countsByName.describe('Turns by the kind of their outcome.'),
  reasons: z.array(z.object({ kind: z.enum(TURN_KINDS), reason: z.enum(TURN_REASONS), count })),
  vias: countsByName.describe('Selections by how they were made.'),
  sources: countsByName.describe('Selections by where the options were.'),
  settledBy: portions(SETTLERS).describe('Turns by who settled them.'),
  rules: z.array(RuleFigures).describe('The most often corrected or marked wrong come first.'),
  unresolved: Portion,
  listsShown: count,
  listEnds: portions(LIST_ENDS).describe('Chat lists by how they ended.'),
  model: ModelFigures,
});

export type SeriesPoint = Infer<typeof SeriesPoint>;
export const SeriesPoint = Figures.extend({
  from: time.optional().describe("With `interval`: the point's own period, cut to the query's."),
  to: time.optional().describe('With `interval`.'),
  group: z
    .string()
    .nullable()
    .optional()
    .describe("With `groupBy`: the tag's value, the locale or the tenant, or `null` where there is none."),
});

export type UnresolvedMessage = Infer<typeof UnresolvedMessage>;
export const UnresolvedMessage = z.object({
  message: z.string().describe('The newest of its spellings.'),
  count,
});

export type GroundingAnalytics = Infer<typeof GroundingAnalytics>;
export const GroundingAnalytics = Figures.extend({
  unresolvedMessages: z.array(UnresolvedMessage).describe('The 20 most frequent.'),
  series: z
    .array(SeriesPoint)
    .optional()
    .describe(
      'With `interval` or `groupBy`: by time, then by group. A point with nothing in it is left out.',
    ),
  ...Freshness.shape,
});
