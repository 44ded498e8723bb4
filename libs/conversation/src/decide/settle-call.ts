import type { ConversationEvent, ModelCall, Option } from '@whichone/contract';
import type { CallResult, SettleCall } from '../commands.js';
import { repeatableActions } from '../rules/referent.js';
import { confirm, confirmAction, execute, select } from '../turn/acting.js';
import { askAbout, askWhichReferent, miss } from '../turn/asking.js';
import type { Ruling } from '../turn/decision.js';
import { findList } from '../turn/lists.js';
import { passAsNewTopic } from '../turn/passing.js';
import { completeTurn } from '../turn/record.js';
import type { Situation } from '../turn/situation.js';
import { withoutNeedlessQuestion } from '../turn/unsure.js';

const SUPERSEDED: Ruling = { rule: 'superseded', outcome: { kind: 'superseded' }, events: [] };

/** Completes the turn that is waiting for the model. An answer that comes too late changes nothing. */
export function settleCall(
  situation: Situation,
  { callId, result }: SettleCall['body'],
): ConversationEvent[] {
  const { call } = situation.state;
  if (call?.callId !== callId) return [];
  const ended = endOf(call, result);
  const isOvertaken = result.kind === 'superseded' || (result.kind === 'abandoned' && result.overtaken);
  const ruling = isOvertaken
    ? SUPERSEDED
    : withoutNeedlessQuestion(situation, conclude(situation, call, ended));
  return completeTurn(situation, [ended], { ...ruling, words: call.words });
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

function conclude(situation: Situation, { listId, verb }: ModelCall, ended: ConversationEvent): Ruling {
  if (ended.type === 'GroundingLlmFoundNoChoice') return passAsNewTopic(situation, 'pass.llm');
  const chosenId = ended.type === 'GroundingLlmSelected' ? ended.data.candidateId : undefined;
  const onlySuggests = situation.settings.policy.modelPicks === 'suggest';
  if (listId === undefined) {
    const actions = repeatableActions(situation, verb);
    const action = actions.find(({ target }) => target.id === chosenId);
    if (!action) return askWhichReferent(situation, actions);
    return onlySuggests
      ? leading(
          confirmAction(situation, action),
          actions.map(({ target }) => target),
        )
      : execute(situation, 'execute.llm', action);
  }

  const list = findList(situation, listId);
  if (!list) return SUPERSEDED;
  const option = list.options.find(({ id }) => id === chosenId);
  if (option && onlySuggests)
    return leading(confirm(situation, { list, options: [option], verb }), list.options);
  if (option) return select(situation, { list, options: [option], via: 'llm', verb });
  // A model that fails is not the user's miss.
  const clarify = ended.type === 'GroundingLlmNeededMoreInfo' ? miss : askAbout;
  return clarify(situation, list, 'which_option');
}

/** A suggestion rules nothing out, so the host gets every candidate, and the model's first. */
function leading(suggestion: Ruling, all: readonly Option[]): Ruling {
  const { candidates = [] } = suggestion;
  return { ...suggestion, about: undefined, candidates: [...new Set([...candidates, ...all])] };
}
