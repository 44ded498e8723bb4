import type { ConversationEvent, ModelCall } from '@whichone/contract';
import {
  type Command,
  type Context,
  type Defaults,
  findEvent,
  fold,
  initialState,
  type ModelProfile,
  type State,
} from '@whichone/conversation';
import { firstRevisionOf } from '@whichone/engine';
import { commandOf } from './command-of.js';
import type { StoredSession } from './stored-session.js';

/** One decision: all that went into it, and all that came of it. */
export interface Entry {
  readonly before: State;
  readonly command: Command;
  readonly context: Context;
  readonly events: readonly ConversationEvent[];
  readonly after: State;
}

/** The rules ask only whether there is a model. This one is never called, and is in no hurry. */
const SOME_MODEL: ModelProfile = { provider: 'replay', name: 'replay', promptVersion: 0, timeoutMs: 2 ** 40 };

/** A session as the decisions that made it, in order. */
export async function* journalOf(
  session: StoredSession,
  languages = session.languages,
): AsyncGenerator<Entry, void> {
  let state = initialState;
  let defaults: Defaults | undefined;
  for await (const append of session.appends()) {
    const { events, envelope } = append;
    const revision = firstRevisionOf(append) - 1;
    const before = revision === state.revision ? state : { ...initialState, revision };
    state = fold(before, events, envelope.at);

    const command = commandOf(events, before);
    if (!command || state.defaultsHash === null) continue;
    if (defaults?.hash !== state.defaultsHash) defaults = await session.log.defaults(state.defaultsHash);
    const hadModel = findEvent(events, 'TurnCompleted')?.modelAvailable ?? state.call !== null;
    const { commandId, at } = envelope;
    const context = { commandId, at, elapsedMs: 0, defaults, model: hadModel ? SOME_MODEL : null, languages };
    yield { before, command, context, events, after: state };
  }
}

/** Whether the model's answer to one call can stand for its answer to the other. */
export function asksTheSame(one: ModelCall, other: ModelCall): boolean {
  const questionOf = ({ listId, candidateIds, earlierText }: ModelCall): string =>
    JSON.stringify([listId, candidateIds, earlierText]);
  return questionOf(one) === questionOf(other);
}
