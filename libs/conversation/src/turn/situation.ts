import type { ConversationEvent, Utterance } from '@whichone/contract';
import type { Message, Reader } from '@whichone/language';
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
  readonly reader: Reader;
  readonly chatList: HeldList | undefined;
  /** The list that the user was looking at, if the host said. */
  readonly seenListId?: string | undefined;
}

/** A situation in which the user has said something. `state` is from just before. */
export interface Heard extends Situation, Pick<Utterance, 'text' | 'handled' | 'locale'> {
  readonly message: Message;
}

/** `locale` is that of the message in hand. By default it is that of the last one, which is still being answered. */
export function situationOf(
  state: State,
  context: Context,
  { locale }: { locale?: string | undefined } = state.lastMessage ?? {},
): Situation {
  const settings = settingsOf(state, context.defaults);
  const reader = context.languages.readerFor(locale ?? settings.locale);
  return { state, context, settings, reader, chatList: heldList(state, settings.policy) };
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
