import type { ConversationEvent } from '@whichone/contract';
import type { Command, Context } from '../commands.js';
import type { State } from '../state.js';
import { after, situationOf, type Situation } from '../turn/situation.js';
import { click } from './click.js';
import { changeTags, configure, giveFeedback, reportAction, reset, showOptions } from './host-writes.js';
import { recordReply } from './record-reply.js';
import { say } from './say.js';
import { setScreen } from './screen.js';
import { settleCall } from './settle-call.js';

/**
 * The events that `command` leads to: none if it changes nothing.
 *
 * @throws InvalidCommand
 */
export function decide(state: State, command: Command, context: Context): ConversationEvent[] {
  const situation = situationOf(state, context, command.type === 'say' ? command.body : undefined);
  if (state.defaultsHash !== null || command.type === 'settleCall') return decideIn(situation, command);
  const started: ConversationEvent = {
    type: 'SessionStarted',
    data: { defaultsHash: context.defaults.hash },
  };
  return [started, ...decideIn(after(situation, [started]), command)];
}

function decideIn(situation: Situation, { type, body }: Command): ConversationEvent[] {
  switch (type) {
    case 'say':
      return say(situation, body);
    case 'click':
      return click(situation, body);
    case 'settleCall':
      return settleCall(situation, body);
    case 'configure':
      return configure(situation, body);
    case 'changeTags':
      return changeTags(situation, body.tags);
    case 'showOptions':
      return showOptions(situation, body);
    case 'setScreen':
      return setScreen(situation, body);
    case 'reportAction':
      return reportAction(situation, body);
    case 'recordReply':
      return recordReply(situation, body);
    case 'reset':
      return reset(situation);
    case 'giveFeedback':
      return giveFeedback(situation, body);
  }
}
