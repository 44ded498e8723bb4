import {
  type CounterName,
  type Figures,
  GROUNDING_SET_TYPES,
  type GroundingSetType,
  LIST_ENDS,
  type ModelFigures,
  type Portion,
  type RuleFigures,
  type SetFigures,
  SETTLERS,
} from '@whichone/contract';
import { COUNTED_EVENTS, leastRoundedTo } from '../projection/counting.js';
import type { Tally } from '../tally.js';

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
    turnsWithSets: tally.get('turnsWithSets'),
    kinds: Object.fromEntries(kinds),
    reasons: tally.split('reason').map(([name, count]) => {
      const [kind, reason] = name.split(':');
      return { kind, reason, count } as Figures['reasons'][number];
    }),
    vias: Object.fromEntries(tally.split('via')),
    sources: Object.fromEntries(tally.split('source')),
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

function setFigures(tally: Tally, type: GroundingSetType): SetFigures {
  const sizes = tally.distribution(`set:${type}`);
  return {
    type,
    count: sumOf(sizes),
    turns: tally.get(`turnsWithSet:${type}`),
    sizes: sizes.map(([size, count]) => ({ size, count })),
  };
}

export function ruleFigures(tally: Tally): RuleFigures[] {
  const faults = ({ corrected, markedWrong }: RuleFigures): number => corrected + markedWrong;
  return tally
    .split('rule')
    .map(([rule, turns]) => ({
      rule,
      turns,
      corrected: tally.get(`corrected:${rule}`),
      markedRight: tally.get(`right:${rule}`),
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
    latencies: latencies.map(([maxMs, count]) => ({ minMs: leastRoundedTo(maxMs), maxMs, count })),
    inputTokens: tally.get('inputTokens'),
    outputTokens: tally.get('outputTokens'),
  };
}
