import type { ConversationEvent, Outcome, Screen, Utterance, WordSpan } from '@whichone/contract';
import { pillsOfQuestion } from '../question.js';
import { applyRules } from '../rules/rules.js';
import type { Ruling } from '../turn/decision.js';
import { earlierLists, listsInOrder } from '../turn/lists.js';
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
  const heard: Heard = { seenListId, text, handled, locale, message: read(situation, text), ...situation };

  const ruled = applyRules(heard);
  const decision =
    'call' in ruled
      ? { ...ruled, call: { ...ruled.call, words: wordsOf(heard) } }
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
  return heard.handled || heard.message.isTooLong
    ? ruling
    : { words: wordsOf(heard, ruling.outcome), ...ruling };
}

/** The first list that knows a word gives it its role, so what the turn may have been decided on leads. */
function wordsOf(heard: Heard, outcome?: Outcome): WordSpan[] {
  const { message, state, settings } = heard;
  const catalog = { options: settings.catalog };
  const pills = pillsOfQuestion(state.question);
  const lists = [
    ...(outcome?.kind === 'execute' ? [catalog] : []),
    ...(pills ? [pills] : []),
    ...listsInOrder(heard),
    ...earlierLists(heard),
    { options: state.widgets },
    catalog,
  ];
  return message.words(lists, outcome && 'rest' in outcome ? outcome.rest : undefined);
}
