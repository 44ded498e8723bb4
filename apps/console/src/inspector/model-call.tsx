import type { ModelAnswer, Option, SessionEvent, SessionState } from '@whichone/client';
import type { ReactNode } from 'react';
import { dataOf } from '../conversation/entries.js';
import { OptionChips } from '../conversation/option-chips.js';
import { formatMs } from '../ui/format.js';
import { Part } from '../ui/section.js';

const ENDINGS = [
  ['GroundingLlmSelected', 'Picked a candidate'],
  ['GroundingLlmNeededMoreInfo', 'Could not tell'],
  ['GroundingLlmFoundNoChoice', 'Found no choice in the message'],
  ['GroundingLlmTimedOut', 'Timed out'],
  ['GroundingLlmFailed', 'Failed'],
  ['GroundingLlmSuperseded', 'Overtaken before it answered'],
  ['GroundingLlmAbandoned', 'Never came back'],
] as const;

interface Props {
  readonly events: readonly SessionEvent[];
  /** Where to find the candidates' labels: the event has only their ids. */
  readonly states: readonly SessionState[];
}

export function ModelCall({ events, states }: Props): ReactNode {
  const call = dataOf(events, 'GroundingLlmCalled');
  if (!call) return null;
  const known = states.flatMap((state) => optionsOf(state, call.listId));
  const candidates = call.candidateIds.map(
    (id) => known.find((option) => option.id === id) ?? { id, label: id },
  );
  return (
    <Part title="The model" aside={<code className="muted">{call.model}</code>}>
      <OptionChips options={candidates} chosenIds={[dataOf(events, 'GroundingLlmSelected')?.candidateId]} />
      <p>{describeAnswer(events)}</p>
    </Part>
  );
}

function optionsOf(
  { list, openWidgets, referents }: SessionState,
  listId: string | undefined,
): readonly Option[] {
  if (listId === undefined) return referents.map(({ target }) => target);
  return (list?.listId === listId ? list : openWidgets.find(({ id }) => id === listId))?.options ?? [];
}

/** "Picked a candidate · 516 ms · 210 tokens in, 6 out" */
function describeAnswer(events: readonly SessionEvent[]): string {
  const ending = ENDINGS.find(([type]) => dataOf(events, type));
  if (!ending) return 'No answer yet';
  const [type, words] = ending;
  const { durationMs, inputTokens, outputTokens = 0 }: Partial<ModelAnswer> = dataOf(events, type) ?? {};
  const cause = dataOf(events, 'GroundingLlmFailed')?.cause.replaceAll('_', ' ');
  const cost = [
    durationMs !== undefined && formatMs(durationMs),
    inputTokens !== undefined && `${inputTokens} tokens in, ${outputTokens} out`,
  ];
  return [words, cause, ...cost].filter(Boolean).join(' · ');
}
