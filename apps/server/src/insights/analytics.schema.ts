import type * as Wire from '@whichone/client';
import { GROUNDING_SET_TYPES } from '@whichone/conversation';
import { LIST_ENDS, SETTLERS } from '@whichone/insights';
import type { Schema } from '../openapi/json-schema.js';
import {
  array,
  integer,
  named,
  nullable,
  object,
  openEnum,
  optional,
  string,
  time,
} from '../openapi/schema.js';
import { FRESHNESS } from './pages.schema.js';

const PORTION = named(
  'Portion',
  object<Wire.Portion>({ count: integer(), share: { type: 'number', description: 'From 0 to 1.' } }),
);

const portions = (parts: readonly string[], description: string): Schema => ({
  type: 'object',
  description,
  properties: Object.fromEntries(parts.map((part) => [part, PORTION])),
  required: [...parts],
});

const COUNTERS = named(
  'GroundingCounters',
  object<Wire.Figures['counters']>({
    grounding_set_built: integer('Once a set.'),
    grounding_llm_called: integer(),
    grounding_llm_select: integer(),
    grounding_llm_need_more_info: integer(),
    grounding_llm_timeout: integer(),
    grounding_llm_error: integer(),
    multi_list_ambiguity_prompt_shown: integer(),
  }),
);

const SET = named(
  'SetFigures',
  object<Wire.SetFigures>({
    type: openEnum(GROUNDING_SET_TYPES),
    count: integer(),
    sizes: array(object<Wire.SetFigures['sizes'][number]>({ size: integer(), count: integer() })),
  }),
);

const RULE = named(
  'RuleFigures',
  object<Wire.RuleFigures>({
    rule: string(),
    turns: integer(),
    corrected: integer(),
    markedWrong: integer(),
  }),
);

const MODEL = named(
  'ModelFigures',
  object<Wire.ModelFigures>({
    timedCalls: integer('Calls that ended with an answer, an error or a time-out.'),
    latencyMs: nullable(
      object<NonNullable<Wire.ModelFigures['latencyMs']>>(
        { mean: { type: 'number' }, p50: integer(), p95: integer(), p99: integer() },
        'Percentiles are rounded up to two significant digits.',
      ),
    ),
    inputTokens: integer(),
    outputTokens: integer(),
  }),
);

const FIGURES = {
  turns: integer('Messages and clicks.'),
  counters: COUNTERS,
  sets: array(SET),
  kinds: {
    type: 'object',
    additionalProperties: integer(),
    description: 'Turns by the kind of their outcome.',
  },
  settledBy: portions(SETTLERS, 'Turns by who settled them.'),
  rules: array(RULE, 'The most often corrected or marked wrong come first.'),
  unresolved: PORTION,
  listsShown: integer(),
  listEnds: portions(LIST_ENDS, 'Chat lists by how they ended.'),
  model: MODEL,
};

const POINT = named(
  'SeriesPoint',
  object<Wire.SeriesPoint>({
    from: optional(time('With `interval`.')),
    to: optional(time('With `interval`.')),
    group: optional(nullable(string("With `groupBy`: the tag's value, or `null` where it is missing."))),
    ...FIGURES,
  }),
);

export const ANALYTICS = named(
  'GroundingAnalytics',
  object<Wire.GroundingAnalytics>({
    ...FIGURES,
    unresolvedMessages: array(
      object<Wire.UnresolvedMessage>({ message: string(), count: integer() }),
      'The most frequent come first.',
    ),
    series: optional(array(POINT, 'With `interval` or `groupBy`. A point with nothing in it is left out.')),
    ...FRESHNESS,
  }),
);
