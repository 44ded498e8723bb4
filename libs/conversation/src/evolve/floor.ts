import type { EventData } from '@whichone/contract';
import type { Floor, State } from '../state.js';

export function floorAfterTurn(
  floor: Floor | null,
  { outcome, command }: EventData['TurnCompleted'],
  revision: number,
): Floor | null {
  if (outcome.kind !== 'pass') return null;
  if (command) return floor;
  // A new topic begins the floor anew: results that the last one put on screen say nothing about this one.
  const began = floor && outcome.reason !== 'new_topic' ? floor.began : revision;
  return { began, reply: 'unrecorded' };
}

export function afterHostReply(
  { floor, followsCommand, hostAwaitsAnswer }: State,
  { asks = false, enumerates, offersPositions, options }: EventData['HostReplied'],
  revision: number,
): Partial<State> {
  const offersAChoice = enumerates || offersPositions === true;
  if (followsCommand && !asks && !offersAChoice && !options) return { hostSpokeLast: true };
  // An answer may come in parts, and "Which do you like?" does not undo the enumeration before it.
  const reply = offersAChoice || floor?.reply === 'enumerated' ? 'enumerated' : 'plain';
  return {
    floor: { began: floor?.began ?? revision, reply },
    hostAwaitsAnswer: hostAwaitsAnswer || asks,
    hostSpokeLast: true,
  };
}
