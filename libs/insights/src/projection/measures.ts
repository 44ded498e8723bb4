// What a row adds to the figures. Projecting, erasing and querying all count through here, so they agree.
import type { CounterName } from '@whichone/client';
import type { EventType } from '@whichone/conversation';
import type { ListRow } from './list-row.js';
import type { Tally } from './tally.js';
import { listed, type TurnRow, unlisted } from './turn-row.js';

export const COUNTED_EVENTS = {
  grounding_llm_called: 'GroundingLlmCalled',
  grounding_llm_select: 'GroundingLlmSelected',
  grounding_llm_need_more_info: 'GroundingLlmNeededMoreInfo',
  grounding_llm_timeout: 'GroundingLlmTimedOut',
  grounding_llm_error: 'GroundingLlmFailed',
  multi_list_ambiguity_prompt_shown: 'MultiListAmbiguityPromptShown',
} satisfies Record<Exclude<CounterName, 'grounding_set_built'>, EventType>;

const COUNTED = Object.entries(COUNTED_EVENTS).map(([counter, type]) => ({ counter, entry: listed([type]) }));

/** The columns that `measureTurn` reads. */
export const MEASURED_COLUMNS = [
  'kind',
  'settledBy',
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

export type MeasuredTurn = Pick<TurnRow, (typeof MEASURED_COLUMNS)[number]>;

/** @param times how many such turns there are; -1 takes one out */
export function measureTurn(tally: Tally, turn: MeasuredTurn, times: number): void {
  tally.add(`kind:${turn.kind}`, times);
  tally.add(`settledBy:${turn.settledBy}`, times);
  if (turn.unresolved) tally.add('unresolved', times);
  if (turn.rule !== null) {
    tally.add(`rule:${turn.rule}`, times);
    if (turn.corrected) tally.add(`corrected:${turn.rule}`, times);
    if (turn.verdict === 'wrong') tally.add(`wrong:${turn.rule}`, times);
  }
  for (const set of unlisted(turn.sets)) tally.add(`set:${set}`, times);
  for (const { counter, entry } of COUNTED) if (turn.events.includes(entry)) tally.add(counter, times);
  if (turn.elapsedMs !== null) measureDuration(tally, 'elapsedMs', turn.elapsedMs, times);
  if (turn.modelMs !== null) {
    measureDuration(tally, 'modelMs', turn.modelMs, times);
    tally.add('inputTokens', (turn.inputTokens ?? 0) * times);
    tally.add('outputTokens', (turn.outputTokens ?? 0) * times);
  }
}

export function measureList(tally: Tally, { ending }: Pick<ListRow, 'ending'>, times: number): void {
  tally.add(`listEnd:${ending}`, times);
}

/** The sum is exact. The distribution rounds up to two digits (1,234 is 1,300), which bounds its size. */
function measureDuration(tally: Tally, measure: string, ms: number, times: number): void {
  const step = 10 ** Math.max(0, String(ms).length - 2);
  tally.add(measure, ms * times);
  tally.add(`${measure}:${Math.ceil(ms / step) * step}`, times);
}
