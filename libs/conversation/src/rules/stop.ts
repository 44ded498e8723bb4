import type { ConversationEvent, StopScope, WordingKey } from '@whichone/contract';
import { stillRunning } from '../evolve/running.js';
import { openQuestion, pillsIdOf } from '../turn/asking.js';
import type { Rule, Ruling } from '../turn/decision.js';
import { activeListOf } from '../turn/lists.js';
import { pass } from '../turn/passing.js';
import type { Situation } from '../turn/situation.js';
import { passAsUnsure } from '../turn/unsure.js';
import { phrase } from '../wording.js';

/** A stop goes to the nearest thing that can be stopped. */
export const stop: Rule = (heard) => {
  const { message, state, context, settings } = heard;
  const said = message.stop;
  if (!said) return undefined;

  const action = stillRunning(state.running, context.at).findLast(({ toldToStop }) => !toldToStop);
  if (action)
    return stopped(heard, 'execution', 'stop_execution', { actionId: action.actionId, rest: said.rest });
  if (state.callAborted)
    return { ...stopped(heard, 'execution', 'stopped', { rest: said.rest }), rule: 'stop.model_call' };

  const list = activeListOf(heard);
  const isListActive = list !== undefined;
  // With nothing running, "cancel that, show me trains" is the host's, and "cancel that, the second" is no stop.
  if (said.rest !== undefined && (!list || state.question || said.asksForMore || message.choose(list)))
    return undefined;
  // "Your order can still be cancelled." "Cancel it."
  if (state.hostAwaitsAnswer || (state.hostSpokeLast && said.hasPronoun && !isListActive))
    return pass('pass.answer', 'answer');
  if (isListActive && said.isExplicit && said.rest === undefined) return stopList(heard);
  const asks = isListActive && !state.question && !state.stopSuppressed;
  if (asks) return openQuestion(heard, { reason: 'confirm_stop', pillsId: pillsIdOf(heard) });
  if (settings.policy.whenUnsure === 'pass') return passAsUnsure(heard);
  if (state.stopSuppressed) return stopped(heard, 'repeat', 'stop_repeat');
  return state.question ? stopList(heard) : stopped(heard, 'none', 'stop_none');
};

export const stopList = (situation: Situation, rest?: string): Ruling =>
  stopped(situation, 'list', 'stop_list', { rest });

interface Particulars {
  readonly actionId?: string;
  readonly rest?: string | undefined;
}

function stopped(
  situation: Situation,
  scope: StopScope,
  reply: WordingKey,
  { actionId, rest }: Particulars = {},
): Ruling {
  const data = { scope, ...(actionId !== undefined && { actionId }) };
  return {
    rule: `stop.${scope}`,
    outcome: { kind: 'stop', ...data, ...(rest && { rest }) },
    reply: phrase(situation, reply),
    events: [{ type: 'StopConfirmed', data }, ...(scope === 'execution' ? [] : closeList(situation))],
    questionEnd: 'stop',
  };
}

function closeList({ chatList }: Situation): ConversationEvent[] {
  if (!chatList || (chatList.phase.name === 'closed' && chatList.phase.reason === 'stop')) return [];
  return [{ type: 'ListClosed', data: { listId: chatList.listId, reason: 'stop' } }];
}
