import type { ListStatus, Policy } from '@whichone/contract';
import type { ChatList, State } from './state.js';

export interface HeldList extends ChatList {
  readonly status: ListStatus;
  /** The messages that have passed since its phase began. */
  readonly age: number;
}

/** The chat list as `policy` sees it, or nothing if there is none or a stop discarded it. */
export function heldList({ list, turn, call }: State, policy: Policy): HeldList | undefined {
  if (!list) return undefined;
  const { phase } = list;
  if (phase.name === 'closed' && phase.reason === 'stop' && policy.afterStop === 'discard') return undefined;

  // A message has not passed while the model is still thinking about it.
  const age = Math.max(0, turn - (call ? 1 : 0) - list.phaseBegan.turn);
  return { age, status: age >= lifespan(list, policy) ? 'lapsed' : phase.name, ...list };
}

/** How many messages the list outlasts in its phase. */
export function lifespan({ phase }: ChatList, policy: Policy): number {
  if (phase.name === 'soft_active') return policy.softActiveTurns ?? Infinity;
  if (phase.name === 'paused') return policy.pausedTurns ?? Infinity;
  return Infinity;
}
