import type { EventData, QuestionEnd } from '@whichone/contract';
import type { Session } from './session-row.js';
import { picksOf, stronger, walksAway } from './suspicion.js';
import type { TurnRow } from './turn-row.js';
import type { Turns } from './turns.js';

export interface CompletedTurn extends Pick<EventData['TurnCompleted'], 'outcome' | 'corrects'> {
  readonly turn: number;
  readonly questionEnd: QuestionEnd | undefined;
}

const wasPicked = ({ kind, via }: TurnRow): boolean =>
  kind === 'execute' || (via !== null && via !== 'click');

/** Marks earlier turns with what this one says of them: that they were corrected, stopped or answered. */
export function lookBack(turns: Turns, { id, memory }: Session, completed: CompletedTurn): void {
  const { turn, outcome, corrects, questionEnd } = completed;
  if (outcome.kind === 'superseded') return;
  const rowOf = (earlier: number | undefined): TurnRow | undefined =>
    earlier === undefined ? undefined : turns.edit(id, earlier)?.row;

  const corrected = rowOf(corrects);
  if (corrected) {
    corrected.corrected = 1;
    const how = 'actionId' in outcome && outcome.kind !== 'stop' ? 'corrected' : 'repaired';
    if (wasPicked(corrected)) corrected.suspicion = stronger(corrected.suspicion, how);
  }

  const { pick } = memory;
  if (outcome.kind === 'stop' && pick && (pick.isFresh || pick.actionId === outcome.actionId)) {
    const stopped = rowOf(pick.turn);
    if (stopped) stopped.suspicion = stronger(stopped.suspicion, 'stopped');
  }

  const answered = walksAway(outcome, questionEnd) ? undefined : rowOf(memory.question);
  if (answered) answered.suspicion = null;

  memory.question = outcome.kind === 'ask' ? turn : undefined;
  if (pick) pick.isFresh = false;
  if ('actionId' in outcome && outcome.actionId && picksOf(outcome).length > 0)
    memory.pick = { turn, actionId: outcome.actionId, isFresh: true };
}
