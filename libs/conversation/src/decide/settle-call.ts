import type { ConversationEvent, ModelCall } from '@whichone/contract';
import type { CallResult, SettleCall } from '../commands.js';
import { repeatableActions } from '../rules/referent.js';
import { execute, select } from '../turn/acting.js';
import { askAbout, askWhichReferent, miss } from '../turn/asking.js';
import type { Verdict } from '../turn/decision.js';
import { findList } from '../turn/lists.js';
import { passAsNewTopic } from '../turn/passing.js';
import { completeTurn } from '../turn/record.js';
import type { Situation } from '../turn/situation.js';

const SUPERSEDED: Verdict = { rule: 'superseded', outcome: { kind: 'superseded' }, events: [] };

/** Completes the turn that is waiting for the model. An answer that comes too late changes nothing. */
export function settleCall(
  situation: Situation,
  { callId, result }: SettleCall['body'],
): ConversationEvent[] {
  const { call } = situation.state;
  if (call?.callId !== callId) return [];
  const ended = endOf(call, result);
  const isOvertaken = result.kind === 'superseded' || (result.kind === 'abandoned' && result.overtaken);
  return completeTurn(situation, [ended], isOvertaken ? SUPERSEDED : conclude(situation, call, ended));
}

function endOf({ callId, model, candidateIds }: ModelCall, result: CallResult): ConversationEvent {
  const call = { callId, model };
  if (result.kind === 'abandoned') return { type: 'GroundingLlmAbandoned', data: call };
  if (result.kind === 'superseded')
    return { type: 'GroundingLlmSuperseded', data: { ...call, by: result.by } };

  const { durationMs, inputTokens, outputTokens } = result;
  const data = {
    ...call,
    durationMs,
    ...(inputTokens !== undefined && { inputTokens }),
    ...(outputTokens !== undefined && { outputTokens }),
  };
  switch (result.kind) {
    case 'need_more_info':
      return { type: 'GroundingLlmNeededMoreInfo', data };
    case 'not_a_choice':
      return { type: 'GroundingLlmFoundNoChoice', data };
    case 'timed_out':
      return { type: 'GroundingLlmTimedOut', data };
    case 'failed':
      return { type: 'GroundingLlmFailed', data: { ...data, cause: result.cause } };
    case 'selected': {
      const candidateId = candidateIds[result.index];
      return candidateId === undefined
        ? { type: 'GroundingLlmFailed', data: { ...data, cause: 'unknown_id' } }
        : { type: 'GroundingLlmSelected', data: { ...data, candidateId } };
    }
  }
}

function conclude(situation: Situation, { listId, verb }: ModelCall, ended: ConversationEvent): Verdict {
  if (ended.type === 'GroundingLlmFoundNoChoice') return passAsNewTopic(situation, 'pass.llm');
  const chosenId = ended.type === 'GroundingLlmSelected' ? ended.data.candidateId : undefined;
  if (listId === undefined) {
    const actions = repeatableActions(situation, verb);
    const action = actions.find(({ target }) => target.id === chosenId);
    return action ? execute(situation, 'execute.llm', action) : askWhichReferent(situation, actions);
  }

  const list = findList(situation, listId);
  if (!list) return SUPERSEDED;
  const option = list.options.find(({ id }) => id === chosenId);
  if (option) return select(situation, { list, option, via: 'llm', verb });
  // A model that fails is not the user's miss.
  const clarify = ended.type === 'GroundingLlmNeededMoreInfo' ? miss : askAbout;
  return clarify(situation, list, 'which_option');
}
