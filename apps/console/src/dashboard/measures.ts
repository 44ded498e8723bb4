import type { CounterName, Figures, ListEnd, SettledBy, TurnsQuery } from '@whichone/client';
import type { Tone } from '../ui/badge.js';
import { formatMs } from '../ui/format.js';
import { listsLink, turnsLink } from '../ui/links.js';
import { describeSet, LIST_ENDINGS } from '../words/lists.js';
import { KIND_TONES } from '../words/outcomes.js';
import type { Scope } from './report.js';

/** One figure of the dashboard: how to read it from the analytics, and where to find what is behind it. */
export interface Measure {
  readonly label: string;
  readonly tone: Tone;
  /** `null` where it has no value, as with the latency of no calls. */
  readonly read: (figures: Figures) => number | null;
  readonly link: (scope: Scope) => string;
  readonly share?: (figures: Figures) => number;
  /** By default, it is a count. */
  readonly format?: (value: number) => string;
}

const turnsWith = (filter: TurnsQuery) => (scope: Scope) => turnsLink({ ...scope, ...filter });

export const TURNS: Measure = {
  label: 'Turns',
  tone: 'grey',
  read: ({ turns }) => turns,
  link: turnsWith({}),
};

export const UNRESOLVED: Measure = {
  label: 'Unresolved',
  tone: 'red',
  read: ({ unresolved }) => unresolved.count,
  share: ({ unresolved }) => unresolved.share,
  link: turnsWith({ unresolved: true }),
};

const settled = (by: SettledBy, label: string, tone: Tone): Measure => ({
  label,
  tone,
  read: ({ settledBy }) => settledBy[by].count,
  share: ({ settledBy }) => settledBy[by].share,
  link: turnsWith({ settledBy: by }),
});

export const SETTLED = [
  settled('rules', 'Settled by rules', 'green'),
  settled('model', 'Settled by the model', 'violet'),
  settled('question', 'Needed a question', 'amber'),
  settled('host', 'Left to the host, unsure', 'blue'),
  settled('nobody', 'Not settled', 'grey'),
];

export const KINDS = Object.entries(KIND_TONES).map(([kind, tone]): Measure => ({
  label: kind,
  tone,
  read: ({ kinds }) => kinds[kind] ?? 0,
  link: turnsWith({ kind }),
}));

const via = (name: string, label: string, tone: Tone): Measure => ({
  label,
  tone,
  read: ({ vias }) => vias[name] ?? 0,
  link: turnsWith({ via: name }),
});

export const VIAS = [
  via('position', 'By position', 'green'),
  via('label', 'By label', 'blue'),
  via('fact', 'By a fact', 'teal'),
  via('llm', 'By the model', 'violet'),
  via('confirmation', 'With a yes', 'amber'),
  via('repair', 'By a repair', 'red'),
  via('click', 'With a click', 'grey'),
  via('badge', 'By a badge', 'pale'),
];

export const LIST_ENDS = (Object.keys(LIST_ENDINGS) as ListEnd[]).map((listEnd): Measure => ({
  ...LIST_ENDINGS[listEnd],
  read: ({ listEnds }) => listEnds[listEnd].count,
  share: ({ listEnds }) => listEnds[listEnd].share,
  link: (scope) => listsLink({ ...scope, listEnd }),
}));

const set = (type: string, tone: Tone): Measure => ({
  label: describeSet(type),
  tone,
  read: ({ sets }) => sets.find((figures) => figures.type === type)?.turns ?? 0,
  link: turnsWith({ set: type }),
});

export const SETS = [
  set('active_options', 'green'),
  set('paused_options', 'amber'),
  set('widget_options', 'violet'),
  set('recent_referents', 'blue'),
  set('capabilities', 'grey'),
];

type Counter = Measure & { readonly name: CounterName };

const counter = (name: CounterName, event: string, label: string, tone: Tone): Counter => ({
  name,
  label,
  tone,
  read: ({ counters }) => counters[name],
  link: turnsWith({ event }),
});

export const COUNTERS: readonly Counter[] = [
  // This counter goes up once a set, and it is turns that can be listed.
  {
    ...counter('grounding_set_built', 'GroundingSetBuilt', 'Turns with sets', 'blue'),
    read: ({ turnsWithSets }) => turnsWithSets,
  },
  counter('multi_list_ambiguity_prompt_shown', 'MultiListAmbiguityPromptShown', 'Asked which list', 'amber'),
  counter('grounding_llm_called', 'GroundingLlmCalled', 'Model called', 'violet'),
  counter('grounding_llm_select', 'GroundingLlmSelected', 'Model selected', 'green'),
  counter('grounding_llm_need_more_info', 'GroundingLlmNeededMoreInfo', 'Model could not tell', 'amber'),
  counter('grounding_llm_not_a_choice', 'GroundingLlmFoundNoChoice', 'Model saw no choice', 'grey'),
  counter('grounding_llm_timeout', 'GroundingLlmTimedOut', 'Model timed out', 'red'),
  counter('grounding_llm_error', 'GroundingLlmFailed', 'Model failed', 'red'),
];

const timedCalls = turnsWith({ minModelMs: 0 });

const latency = (key: 'p50' | 'p95', label: string, tone: Tone): Measure => ({
  label,
  tone,
  read: ({ model }) => model.latencyMs?.[key] ?? null,
  link: timedCalls,
  format: formatMs,
});

export const LATENCIES = [
  latency('p50', 'Median latency', 'violet'),
  latency('p95', '95th percentile', 'amber'),
];

export const TOKENS: Measure[] = [
  { label: 'Input tokens', tone: 'violet', read: ({ model }) => model.inputTokens, link: timedCalls },
  { label: 'Output tokens', tone: 'blue', read: ({ model }) => model.outputTokens, link: timedCalls },
];
