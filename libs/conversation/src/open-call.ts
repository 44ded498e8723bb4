import type { Option, Write } from '@whichone/contract';
import type { CallResult, Context, SettleCall } from './commands.js';
import { decide } from './decide/decide.js';
import { isSameJson } from './decide/same-json.js';
import { findEvent } from './events.js';
import type { State } from './state.js';
import { after, situationOf, type Situation } from './turn/situation.js';

export interface ModelRequest {
  readonly candidates: readonly Option[];
  /** The question of ours that the message answers, if any. */
  readonly clarifier: string | null;
  /** To be matched in place of the message, which only said which list this was about. */
  readonly earlierText?: string;
}

/** What the model is to be asked in the open call. */
export function modelRequestOf(state: State): ModelRequest {
  const earlierText = state.call?.earlierText;
  return {
    candidates: candidatesOf(state),
    ...(earlierText === undefined ? { clarifier: state.lastClarifier } : { clarifier: null, earlierText }),
  };
}

/**
 * How the open call must end before `write` is decided, if `write` overtakes it or its deadline has passed.
 *
 * @throws InvalidCommand as `decide` would for `write`
 */
export function settlementBefore(state: State, write: Write, context: Context): SettleCall | undefined {
  const { call } = state;
  if (!call) return undefined;
  const settle = (result: CallResult): SettleCall => ({
    type: 'settleCall',
    body: { callId: call.callId, result },
  });
  const situation = situationOf(state, context);

  const isMessage = write.type === 'say' || write.type === 'click';
  const overtaken = isMessage || changesCandidates(situation, write);
  if (Date.parse(context.at) > Date.parse(call.deadline)) return settle({ kind: 'abandoned', overtaken });
  if (!isMessage) return overtaken ? settle({ kind: 'superseded', by: 'change' }) : undefined;

  // Only the rules can tell a stop from an option called "Stop", so try the message as one.
  const abort = settle({ kind: 'superseded', by: 'stop' });
  const aborted = after(situation, decide(state, abort, context)).state;
  const isStop = findEvent(decide(aborted, write, context), 'StopConfirmed') !== undefined;
  return isStop ? abort : settle({ kind: 'superseded', by: 'message' });
}

function changesCandidates(situation: Situation, write: Write): boolean {
  if (write.type === 'showOptions' || write.type === 'reset') return true;
  if (write.type === 'recordReply' && write.body.options?.length) return true;
  const changed = after(situation, decide(situation.state, write, situation.context));
  return !isSameJson(basisOfCall(situation), basisOfCall(changed));
}

function basisOfCall({ state, chatList, settings }: Situation): unknown {
  const listId = state.call?.listId;
  if (listId === undefined) {
    return [state.referents.map(({ target, capability }) => [target, capability]), settings.capabilities];
  }
  return [candidatesOf(state), chatList?.listId === listId && chatList.status];
}

function candidatesOf({ call, list, widgets, referents }: State): readonly Option[] {
  if (!call) return [];
  const { listId, candidateIds } = call;
  if (listId === undefined)
    return referents.map(({ target }) => target).filter(({ id }) => candidateIds.includes(id));
  return (list?.listId === listId ? list : widgets.find(({ id }) => id === listId))?.options ?? [];
}
