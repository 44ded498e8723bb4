import type { ConversationEvent, StopScope, WordingKey } from '@whichone/contract';
import { stillRunning } from '../evolve/running.js';
import { openQuestion } from '../turn/asking.js';
import type { Rule, Verdict } from '../turn/decision.js';
import type { Situation } from '../turn/situation.js';
import { phrase } from '../wording.js';

/** A stop goes to the nearest thing that can be stopped. */
export const stop: Rule = (heard) => {
  const { message, state, context, chatList } = heard;
  if (!message.stop) return undefined;

  const action = stillRunning(state.running, context.at).findLast(({ toldToStop }) => !toldToStop);
  if (action) return stopped(heard, 'execution', 'stop_execution', action.actionId);
  if (state.callAborted) return { ...stopped(heard, 'execution', 'stopped'), rule: 'stop.model_call' };
  if (state.stopSuppressed) return stopped(heard, 'repeat', 'stop_repeat');
  if (state.question) return stopList(heard);
  if (chatList?.status !== 'active') return stopped(heard, 'none', 'stop_none');
  return message.stop === 'explicit' ? stopList(heard) : openQuestion(heard, { reason: 'confirm_stop' });
};

export const stopList = (situation: Situation): Verdict => stopped(situation, 'list', 'stop_list');

function stopped(situation: Situation, scope: StopScope, reply: WordingKey, actionId?: string): Verdict {
  const data = { scope, ...(actionId !== undefined && { actionId }) };
  return {
    rule: `stop.${scope}`,
    outcome: { kind: 'stop', ...data },
    reply: phrase(situation.settings.wording, reply),
    events: [{ type: 'StopConfirmed', data }, ...(scope === 'execution' ? [] : closeList(situation))],
    questionEnd: 'stop',
  };
}

function closeList({ chatList }: Situation): ConversationEvent[] {
  if (!chatList || (chatList.phase.name === 'closed' && chatList.phase.reason === 'stop')) return [];
  return [{ type: 'ListClosed', data: { listId: chatList.listId, reason: 'stop' } }];
}
