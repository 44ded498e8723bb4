import type {
  CounterName,
  Figures,
  ListEnd,
  ModelFigures,
  Portion,
  RuleFigures,
  SetFigures,
  SettledBy,
} from '@whichone/client';
import { GROUNDING_SET_TYPES } from '@whichone/conversation';
import { COUNTED_EVENTS } from '../projection/measures.js';
import type { Tally } from '../projection/tally.js';

export const SETTLERS: readonly SettledBy[] = ['rules', 'model', 'question', 'nobody'];
export const LIST_ENDS: readonly ListEnd[] = [
  'picked',
  'paused',
  'resumed',
  'stopped',
  'rejected',
  'abandoned',
];

export function figuresOf(tally: Tally): Figures {
  const kinds = tally.split('kind');
  const turns = sumOf(kinds);
  const listsShown = sumOf(tally.split('listEnd'));
  const eventCounters = Object.keys(COUNTED_EVENTS).map((name) => [name, tally.get(name)]);
  return {
    turns,
    counters: {
      grounding_set_built: sumOf(tally.split('set')),
      ...Object.fromEntries(eventCounters),
    } as Record<CounterName, number>,
    sets: GROUNDING_SET_TYPES.map((type) => setFigures(tally, type)),
    kinds: Object.fromEntries(kinds),
    settledBy: portions(tally, 'settledBy', SETTLERS, turns),
    rules: ruleFigures(tally),
    unresolved: portion(tally.get('unresolved'), turns),
    listsShown,
    listEnds: portions(tally, 'listEnd', LIST_ENDS, listsShown),
    model: modelFigures(tally),
  };
}

const sumOf = (parts: readonly [unknown, number][]): number =>
  parts.reduce((sum, [, count]) => sum + count, 0);

const portion = (count: number, whole: number): Portion => ({
  count,
  share: whole === 0 ? 0 : count / whole,
});

function portions<Part extends string>(
  tally: Tally,
  measure: string,
  parts: readonly Part[],
  whole: number,
): Record<Part, Portion> {
  const entries = parts.map((part) => [part, portion(tally.get(`${measure}:${part}`), whole)]);
  return Object.fromEntries(entries) as Record<Part, Portion>;
}

function setFigures(tally: Tally, type: string): SetFigures {
  const sizes = tally.distribution(`set:${type}`);
  return { type, count: sumOf(sizes), sizes: sizes.map(([size, count]) => ({ size, count })) };
}

function ruleFigures(tally: Tally): RuleFigures[] {
  const faults = ({ corrected, markedWrong }: RuleFigures): number => corrected + markedWrong;
  return tally
    .split('rule')
    .map(([rule, turns]) => ({
      rule,
      turns,
      corrected: tally.get(`corrected:${rule}`),
      markedWrong: tally.get(`wrong:${rule}`),
    }))
    .sort((a, b) => faults(b) - faults(a) || b.turns - a.turns);
}

function modelFigures(tally: Tally): ModelFigures {
  const latencies = tally.distribution('modelMs');
  const timedCalls = sumOf(latencies);
  const percentile = (percent: number): number => {
    let seen = 0;
    return latencies.find(([, count]) => (seen += count) * 100 >= timedCalls * percent)?.[0] ?? 0;
  };
  const mean = tally.get('modelMs') / timedCalls;
  return {
    timedCalls,
    latencyMs:
      timedCalls === 0 ? null : { mean, p50: percentile(50), p95: percentile(95), p99: percentile(99) },
    inputTokens: tally.get('inputTokens'),
    outputTokens: tally.get('outputTokens'),
  };
}
