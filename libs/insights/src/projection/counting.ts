// What a row adds to the figures. Projecting, erasing and querying all count through here, so they agree.
import type { CounterName, EventType } from '@whichone/contract';
import type { Tally } from '../tally.js';
import type { ListRow } from './list-row.js';
import { listed, type TurnRow, unlisted } from './turn-row.js';

export const COUNTED_EVENTS = {
  grounding_llm_called: 'GroundingLlmCalled',
  grounding_llm_select: 'GroundingLlmSelected',
  grounding_llm_need_more_info: 'GroundingLlmNeededMoreInfo',
  grounding_llm_not_a_choice: 'GroundingLlmFoundNoChoice',
  grounding_llm_timeout: 'GroundingLlmTimedOut',
  grounding_llm_error: 'GroundingLlmFailed',
  multi_list_ambiguity_prompt_shown: 'MultiListAmbiguityPromptShown',
} satisfies Record<Exclude<CounterName, 'grounding_set_built'>, EventType>;

const COUNTED = Object.entries(COUNTED_EVENTS).map(([counter, type]) => ({ counter, entry: listed([type]) }));

/** The columns that `countTurn` reads. */
export const COUNTED_COLUMNS = [
  'kind',
  'reason',
  'source',
  'via',
  'settledBy',
  'suspicion',
  'rule',
  'unresolved',
  'corrected',
  'verdict',
  'elapsedMs',
  'modelMs',
  'inputTokens',
  'outputTokens',
  'sets',
  'events',
] as const;

export type CountedTurn = Pick<TurnRow, (typeof COUNTED_COLUMNS)[number]>;

/** @param times how many such turns there are; -1 takes one out */
export function countTurn(tally: Tally, turn: CountedTurn, times: number): void {
  tally.add(`kind:${turn.kind}`, times);
  tally.add(`settledBy:${turn.settledBy}`, times);
  if (turn.reason !== null) tally.add(`reason:${turn.kind}:${turn.reason}`, times);
  if (turn.source !== null) tally.add(`source:${turn.source}`, times);
  if (turn.via !== null) tally.add(`via:${turn.via}`, times);
  if (turn.suspicion !== null) tally.add(`suspicion:${turn.suspicion}:${turn.verdict ?? 'waiting'}`, times);
  if (turn.unresolved) tally.add('unresolved', times);
  if (turn.rule !== null) {
    tally.add(`rule:${turn.rule}`, times);
    if (turn.corrected) tally.add(`corrected:${turn.rule}`, times);
    if (turn.verdict !== null) tally.add(`${turn.verdict}:${turn.rule}`, times);
  }
  countSets(tally, unlisted(turn.sets), times);
  for (const { counter, entry } of COUNTED) if (turn.events.includes(entry)) tally.add(counter, times);
  if (turn.elapsedMs !== null) countDuration(tally, 'elapsedMs', turn.elapsedMs, times);
  if (turn.modelMs !== null) {
    countDuration(tally, 'modelMs', turn.modelMs, times);
    tally.add('inputTokens', (turn.inputTokens ?? 0) * times);
    tally.add('outputTokens', (turn.outputTokens ?? 0) * times);
  }
}

export function countList(tally: Tally, { ending }: Pick<ListRow, 'ending'>, times: number): void {
  tally.add(`listEnd:${ending}`, times);
}

function countSets(tally: Tally, sets: readonly string[], times: number): void {
  if (sets.length > 0) tally.add('turnsWithSets', times);
  for (const set of sets) tally.add(`set:${set}`, times);
  for (const type of new Set(sets.map((set) => set.slice(0, set.indexOf(':')))))
    tally.add(`turnsWithSet:${type}`, times);
}

/** The sum is exact. The distribution rounds up to two digits (1,234 is 1,300), which bounds its size. */
function countDuration(tally: Tally, measure: string, ms: number, times: number): void {
  tally.add(measure, ms * times);
  tally.add(`${measure}:${Math.ceil(ms / stepAt(ms)) * stepAt(ms)}`, times);
}

/** The least duration that is rounded up to this one. */
export const leastRoundedTo = (ms: number): number => Math.max(0, ms - stepAt(ms - 1) + 1);

const stepAt = (ms: number): number => 10 ** Math.max(0, String(ms).length - 2);
