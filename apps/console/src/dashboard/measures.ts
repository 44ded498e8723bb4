import type { CounterName, Figures, ListEnd, ScopeQuery, SettledBy, TurnsQuery } from '@whichone/client';
import type { Tone } from '../ui/badge.js';
import { formatMs } from '../ui/format.js';
import { sessionsLink, turnsLink } from '../ui/links.js';
import { describeSet } from '../words/lists.js';
import { KIND_TONES } from '../words/outcomes.js';

/** One figure of the dashboard: how to read it from the analytics, and where to find what is behind it. */
export interface Measure {
  readonly label: string;
  readonly tone: Tone;
  /** `null` where it has no value, as with the latency of no calls. */
  readonly read: (figures: Figures) => number | null;
  readonly link: (scope: ScopeQuery) => string;
  readonly share?: (figures: Figures) => number;
  /** By default, it is a count. */
  readonly format?: (value: number) => string;
}

const turnsWith = (filter: TurnsQuery) => (scope: ScopeQuery) => turnsLink({ ...scope, ...filter });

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
  settled('nobody', 'Not settled', 'grey'),
];

export const KINDS = Object.entries(KIND_TONES).map(([kind, tone]): Measure => ({
  label: kind,
  tone,
  read: ({ kinds }) => kinds[kind] ?? 0,
  link: turnsWith({ kind }),
}));

const ended = (listEnd: ListEnd, label: string, tone: Tone): Measure => ({
  label,
  tone,
  read: ({ listEnds }) => listEnds[listEnd].count,
  share: ({ listEnds }) => listEnds[listEnd].share,
  // No turn need have touched an abandoned list.
  link: (scope) => (listEnd === 'abandoned' ? sessionsLink : turnsLink)({ ...scope, listEnd }),
});

export const LIST_ENDS = [
  ended('picked', 'Picked from', 'green'),
  ended('resumed', 'Resumed', 'blue'),
  ended('paused', 'Left paused', 'amber'),
  ended('stopped', 'Stopped', 'red'),
  ended('rejected', 'Rejected', 'violet'),
  ended('abandoned', 'Abandoned', 'grey'),
];

const set = (type: string, tone: Tone): Measure => ({
  label: describeSet(type),
  tone,
  read: ({ sets }) => sets.find((figures) => figures.type === type)?.count ?? 0,
  link: turnsWith({ set: type }),
});

export const SETS = [
  set('active_options', 'green'),
  set('paused_options', 'amber'),
  set('widget_options', 'violet'),
  set('recent_referents', 'blue'),
  set('capabilities', 'grey'),
];

const counter = (
  name: CounterName,
  event: string,
  label: string,
  tone: Tone,
): Measure & { name: string } => ({
  name,
  label,
  tone,
  read: ({ counters }) => counters[name],
  link: turnsWith({ event }),
});

export const COUNTERS = [
  counter('grounding_set_built', 'GroundingSetBuilt', 'Sets built', 'blue'),
  counter('multi_list_ambiguity_prompt_shown', 'MultiListAmbiguityPromptShown', 'Asked which list', 'amber'),
  counter('grounding_llm_called', 'GroundingLlmCalled', 'Model called', 'violet'),
  counter('grounding_llm_select', 'GroundingLlmSelected', 'Model selected', 'green'),
  counter('grounding_llm_need_more_info', 'GroundingLlmNeededMoreInfo', 'Model could not tell', 'amber'),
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
