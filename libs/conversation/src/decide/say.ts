import type { ConversationEvent, Screen, Utterance } from '@whichone/contract';
import { applyRules } from '../rules/rules.js';
import type { Ruling } from '../turn/decision.js';
import { earlierLists, rankedLists } from '../turn/lists.js';
import { withMentions } from '../turn/mentions.js';
import { read } from '../turn/reading.js';
import { recordTurn } from '../turn/record.js';
import { after, type Heard, type Situation } from '../turn/situation.js';
import { withoutNeedlessQuestion } from '../turn/unsure.js';
import { setScreen } from './screen.js';

export function say(
  before: Situation,
  { screen, ...utterance }: Utterance & { readonly screen?: Screen },
): ConversationEvent[] {
  const screenEvents = screen ? setScreen(before, screen, 'screen.') : [];
  const situation = after(before, screenEvents);
  const { text, seenListId, handled, locale } = utterance;
  const heard: Heard = { ...situation, seenListId, text, handled, locale, message: read(situation, text) };

  const ruled = applyRules(heard);
  const decision =
    'call' in ruled
      ? ruled
      : withWords(heard, markCommand(heard, withMentions(heard, withoutNeedlessQuestion(heard, ruled))));
  return [...screenEvents, ...recordTurn(heard, { type: 'UtteranceReceived', data: utterance }, decision)];
}

/** The host will act on a passed command, not talk about it, so it does not get the floor. */
function markCommand({ handled, message }: Heard, ruling: Ruling): Ruling {
  const { outcome } = ruling;
  const isNewTopic = outcome.kind === 'pass' && outcome.reason === 'new_topic';
  return isNewTopic && (handled || message.isCommand) ? { command: true, ...ruling } : ruling;
}

/** Records how each word was accounted for, for whoever wants to know why. */
function withWords(heard: Heard, ruling: Ruling): Ruling {
  const { message, state, settings, handled } = heard;
  if (handled || message.isTooLong) return ruling;
  const { outcome } = ruling;
  const lists = [
    ...rankedLists(heard).flat(),
    ...earlierLists(heard),
    { options: state.widgets },
    { options: settings.catalog },
  ];
  return { ...ruling, words: message.words(lists, 'rest' in outcome ? outcome.rest : undefined) };
}
