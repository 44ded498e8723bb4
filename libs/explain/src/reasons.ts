// Why a turn went as it did. Each sentence is tied to a field or an event of that turn.
import type {
  AskReason,
  Outcome,
  PassOutcome,
  SelectManyOutcome,
  SelectOutcome,
  Source,
  StopOutcome,
  Via,
} from '@whichone/contract';
import { lookUp, wordsFor } from './look-up.js';
import { quoted, type Turn } from './turn.js';
import type { Stretch } from './words.js';

type Sentence = string | false | undefined;

const MOST_UNKNOWN = 3;

const QUESTIONS = {
  confirm_stop: 'whether to drop the list',
  confirm_selection: 'for a yes',
  which_list: 'which list was meant',
  which_referent: 'which action to repeat',
};

const SOURCES: Readonly<Record<Source, string>> = {
  active: 'the active list',
  soft_active: 'the list last chosen from',
  paused: 'the paused list',
  widget: 'a widget',
  earlier: 'an earlier list',
};

const VIAS: Readonly<Record<Via, string>> = {
  position: 'by position',
  badge: 'by its badge',
  label: 'by name',
  fact: 'by a fact',
  repair: 'as the one that was left',
  confirmation: 'with a yes',
  click: 'with a click',
  llm: 'by a description',
};

/** What holds whenever the question is asked. Its causes within this turn are told apart, below. */
const DOUBTS: Readonly<Record<AskReason, string>> = {
  confirm_stop: 'The stop does not say what it ends, and a list was on offer.',
  confirm_selection: 'It is a likely pick, but acting on it takes a yes.',
  no_list: 'The message points into a list, but none that it could mean was on offer.',
  list_paused: 'Under this policy, the paused list must be asked for before it selects.',
  list_closed: 'The message points into a list that was closed.',
  which_list: 'No one list had the best claim to the message.',
  what_instead: 'The user said that something was wrong, and no list was active to offer again.',
  missing_slot: 'The message says what to do, but not to what.',
  which_option: 'The message does not single out one option.',
  which_referent: 'Several recent actions could be meant.',
  repair: 'The user said that something was wrong, but not what they want instead.',
  hesitation: 'The user is still thinking.',
  noise: 'Nothing in the message reads as a choice or a request.',
  out_of_range: 'The list has no option at that position.',
  stale_list: 'The user was looking at options that have since been replaced.',
};

/** These all pass as a new topic, and the rule is all that records the cause. */
const NEW_TOPICS = {
  'pass.earlier_list': 'It points at an earlier list, which this policy leaves to the host.',
  'pass.host_floor': 'It may refer to something that only the host can see.',
  'pass.unordered': 'It gives a position, but the order in which the user saw the options is not known.',
  'pass.unsupported_verb': 'It asks for something that the host has not said can be done with that.',
  'pass.referent': 'It refers to something recent, but to no action that Whichone could name.',
  'pass.opt_out': 'It is an opt-out, which is always the host’s.',
  'pass.long_message': 'It is too long to be an answer to a list.',
};

export function reasonsOf(turn: Turn, words: readonly Stretch[]): string[] {
  const { outcome, corrects } = turn.completed;
  return [
    ourQuestion(turn),
    modelCall(turn),
    ...ofOutcome(outcome, turn),
    isInDoubt(outcome) && unknownWords(words),
    corrects !== undefined && `It ${'via' in outcome ? 'corrects' : 'objects to'} turn ${corrects}.`,
  ].filter((sentence) => typeof sentence === 'string');
}

function ourQuestion({ find }: Turn): Sentence {
  const ended = find('QuestionEnded');
  if (!ended) return undefined;
  const asked = `Whichone had asked ${wordsFor(QUESTIONS, ended.question)}`;
  if (ended.reason === 'declined') return `${asked}, and the user declined.`;
  if (ended.reason === 'stop') return `${asked}, and the stop ends that question.`;
  if (ended.reason !== 'answered') return `${asked}, and this is no answer to that.`;
  return ended.question === 'which_list'
    ? `${asked}. This answers it, so the earlier message was read against that list.`
    : `${asked}, and this answers it.`;
}

function modelCall({ find }: Turn): Sentence {
  const endings: Sentence[] = [
    find('GroundingLlmSelected') && 'it picked one',
    find('GroundingLlmNeededMoreInfo') && 'it could not tell',
    find('GroundingLlmFoundNoChoice') && 'it found no choice in the message',
    find('GroundingLlmTimedOut') && 'it timed out',
    find('GroundingLlmFailed') && 'it failed',
    find('GroundingLlmSuperseded') && 'something newer came before it answered',
    find('GroundingLlmAbandoned') && 'it never came back',
  ];
  const ending = endings.find(Boolean);
  return ending && `The rules could not settle it, so the model was shown the candidates: ${ending}.`;
}

function ofOutcome(outcome: Outcome, turn: Turn): Sentence[] {
  switch (outcome.kind) {
    case 'select':
    case 'select_many':
      return ofSelection(outcome, turn);
    case 'execute':
      return [`It comes to one action on one target, ${quoted(outcome.action.target.label)}.`];
    case 'show': {
      const found = turn.find('OptionsShown');
      return [
        found?.origin === 'catalog' && `${found.options.length} things in the catalog fit the message.`,
      ];
    }
    case 'ask':
      return [lookUp(DOUBTS, outcome.reason)];
    case 'stop':
      return [ofStop(outcome, turn)];
    case 'pass':
      return ofPass(outcome, turn);
    default:
      return [];
  }
}

function ofSelection({ via, source }: SelectOutcome | SelectManyOutcome, turn: Turn): Sentence[] {
  const position = turn.find('OrdinalResolved')?.position;
  const place = via === 'position' && position !== undefined && turn.completed.outcome.kind === 'select';
  const how = place ? `by position (its option ${position})` : wordsFor(VIAS, via);
  // A click or a yes can reach such a list, and the outcome then has no source of its own for it.
  const wasOver =
    source === 'soft_active' && !turn.completed.competing.some(({ status }) => status === source);
  return [
    `The user chose from ${wasOver ? 'a list that had lapsed or was closed' : wordsFor(SOURCES, source)}, ${how}.`,
  ];
}

function ofStop({ scope, actionId }: StopOutcome, { find }: Turn): Sentence {
  if (scope === 'execution')
    return actionId === undefined
      ? 'The model was still thinking about the last message, so its call was aborted.'
      : 'An action was running, so the host is told to cancel it.';
  if (scope === 'repeat') return 'The last message was a stop too.';
  if (scope === 'none') return 'Nothing was running, and no list was active.';
  return !find('QuestionEnded') && 'The stop says that it ends the choice.';
}

function ofPass({ reason, question }: PassOutcome, { completed, find }: Turn): Sentence[] {
  if (find('UtteranceReceived')?.handled) return ['The host had already run this message as a command.'];
  switch (reason) {
    case 'new_topic':
      return [lookUp(NEW_TOPICS, completed.rule) ?? 'Whichone found nothing in it to act on.'];
    case 'answer':
      return ['The host spoke last, so the message is taken as an answer to it.'];
    case 'question':
      return ['It speaks of the options without choosing one.'];
    case 'rejected':
      return ['The user turned the whole list down.'];
    case 'unresolved':
      return ['Asking yet again would trap the user.'];
    case 'no_match':
      return ['The message describes an option that the list does not have.'];
    case 'unsure':
      return [
        lookUp(DOUBTS, question) ?? 'It is not clear what the message refers to.',
        'Any asking is left to the host.',
      ];
    default:
      return [];
  }
}

/** In a plain new topic, most words are unknown, and that explains nothing. */
function isInDoubt(outcome: Outcome): boolean {
  return (
    outcome.kind === 'ask' || (outcome.kind === 'pass' && ['unsure', 'unresolved'].includes(outcome.reason))
  );
}

function unknownWords(words: readonly Stretch[]): Sentence {
  const unknown = words.filter(({ role }) => role === 'unknown').map(({ text }) => text);
  return (
    unknown.length > 0 &&
    `Whichone could not account for ${quoted(...unknown.slice(0, MOST_UNKNOWN))}, and acts only on what it wholly understands.`
  );
}
