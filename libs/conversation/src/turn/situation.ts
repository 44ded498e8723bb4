import type { ConversationEvent, Utterance } from '@whichone/contract';
import type { Message } from '@whichone/language';
import type { Context } from '../commands.js';
import { fold } from '../evolve/evolve.js';
import { heldList, type HeldList } from '../list-status.js';
import { settingsOf, type Settings } from '../settings.js';
import type { State } from '../state.js';

/** Where the conversation stands as a command is decided. */
export interface Situation {
  readonly state: State;
  readonly context: Context;
  readonly settings: Settings;
  readonly chatList: HeldList | undefined;
  /** The list that the user was looking at, if the host said. */
  readonly seenListId?: string;
}

/** A situation in which the user has said something. `state` is from just before. */
export interface Heard extends Situation, Utterance {
  readonly message: Message;
}

export function situationOf(state: State, context: Context): Situation {
  const settings = settingsOf(state, context.defaults);
  return { state, context, settings, chatList: heldList(state, settings.policy) };
}

export function after<S extends Situation>(situation: S, events: readonly ConversationEvent[]): S {
  if (events.length === 0) return situation;
  const state = fold(situation.state, events, situation.context.at);
  return { ...situation, state, chatList: heldList(state, situation.settings.policy) };
}

/** The number of the turn that is being decided. */
export function currentTurn({ state }: Situation): number {
  return state.call ? state.turn : state.turn + 1;
}
