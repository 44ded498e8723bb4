import type { ConversationEvent, Screen, Utterance } from '@whichone/contract';
import { readMessage } from '@whichone/language';
import { verbsOf } from '../capabilities.js';
import { MAX_REPLY_LENGTH } from '../rules/for-the-host.js';
import { applyRules } from '../rules/rules.js';
import type { Decision } from '../turn/decision.js';
import { recordTurn } from '../turn/record.js';
import { after, type Heard, type Situation } from '../turn/situation.js';
import { setScreen } from './screen.js';

export function say(
  before: Situation,
  { screen, ...utterance }: Utterance & { readonly screen?: Screen },
): ConversationEvent[] {
  const screenEvents = screen ? setScreen(before, screen, 'screen.') : [];
  const situation = after(before, screenEvents);
  // Of a longer text, all that matters is whether it starts like a command.
  const opening = utterance.text.trim().slice(0, MAX_REPLY_LENGTH);
  const message = readMessage(opening, verbsOf(situation.settings.capabilities));
  const { state, context, settings, chatList } = situation;
  const { text, seenListId, handled } = utterance;
  const heard: Heard = { state, context, settings, chatList, seenListId, text, handled, message };

  const decision = markCommand(heard, applyRules(heard));
  return [...screenEvents, ...recordTurn(heard, { type: 'UtteranceReceived', data: utterance }, decision)];
}

/** The host will act on a passed command, not talk about it, so it does not get the floor. */
function markCommand({ handled, message }: Heard, decision: Decision): Decision {
  if ('call' in decision) return decision;
  const { outcome } = decision;
  const isNewTopic = outcome.kind === 'pass' && outcome.reason === 'new_topic';
  return isNewTopic && (handled || message.isCommand) ? { command: true, ...decision } : decision;
}
