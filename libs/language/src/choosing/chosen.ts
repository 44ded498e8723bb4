import { AFTER } from '../english/after-mention.js';
import { YES } from '../english/approval.js';
import { BEFORE } from '../english/before-mention.js';
import { INQUIRY, LATEST } from '../english/choosing.js';
import { ONLY_COURTESY } from '../english/courtesy.js';
import { ONE } from '../english/numbers.js';
import { ASKS } from '../english/topics.js';
import { OTHER_VERBS, SEEKING_VERBS, VERBS } from '../english/verbs.js';
import { PARTICLES, PRONOUNS } from '../english/words.js';
import type { Verb, Verbs } from '../verbs.js';
import { cardinalAt } from './positions.js';
import type { Setting } from './setting.js';

export interface Chosen {
  readonly kind: 'chosen';
  readonly verb?: string;
}

/** "on the 1st", "tomorrow, the 2nd" */
function isDate({ words, mention }: Setting): boolean {
  return (
    mention.strength === 'place' &&
    mention.via === 'position' &&
    BEFORE.date.matches(words, 0, mention.start) &&
    !BEFORE.notDate.matches(words, 0, mention.start)
  );
}

/** "Set the volume, 2": a bare position after a request of another kind is a detail of that request. */
function completesRequest({ words, mention, clause }: Setting, verbs: Verbs): boolean {
  if (mention.via !== 'position' || mention.strength === 'plain' || clause.start === 0) return false;
  const isRequest = ASKS.opens(words, 0, clause.start) || verbs.opening(words, 0, clause.start) !== undefined;
  return (
    isRequest &&
    !ONLY_COURTESY.matches(words, 0, clause.start) &&
    !BEFORE.wanting.matches(words, 0, mention.start) &&
    !YES.matches(words, 0, clause.start) &&
    !AFTER.alternative.occursIn(words, 0, mention.start)
  );
}

/** The words have another job here: "a second", "just 2", "that one", "the one from 1999", "give up". */
function meansSomethingElse(setting: Setting, verb: Verb | undefined): boolean {
  const { words, mention } = setting;
  if (isDate(setting) || (mention.via === 'label' && setting.goesOnWith(AFTER.keeping))) return true;
  // In "show 2", the noun is the verb.
  const from = verb && (verb.isCapability || !OTHER_VERBS.has(verb.name)) ? verb.end : setting.clause.start;
  if (mention.via === 'position' && !setting.namesAnOption && setting.follows(BEFORE.attribute, from))
    return true;
  if (setting.goesOnWith(AFTER.time) && (mention.via === 'label' || LATEST.opens(words, mention.start)))
    return true;
  if (mention.via !== 'position' && mention.strength !== 'faint') return false;
  if (setting.follows(BEFORE.indefinite)) return true;
  if (mention.strength !== 'faint') return false;
  const word = words[mention.start] ?? '';
  if (mention.isWhole && !PRONOUNS.has(word) && setting.follows(BEFORE.title)) return false;
  return (
    (PARTICLES.has(word) && mention.end === mention.start + 1 && !setting.follows(BEFORE.picking)) ||
    (word === ONE && !setting.follows(BEFORE.picking)) ||
    (word === '1' && setting.follows(BEFORE.pronoun)) ||
    (!mention.isWhole && setting.follows(BEFORE.amount))
  );
}

/** The clause is the mention and little else: "red, please", "the second one looks good". */
function standsAlone(setting: Setting, isCorrection: boolean): boolean {
  const { words, mention, clause } = setting;
  if (setting.isPraised || setting.goesOnWith(AFTER.contrast)) return true;
  if (mention.strength === 'word' && setting.endsWith(AFTER.extras)) return true;
  if (setting.namesAnOption && !clause.hasQuestionMark && setting.endsWith(AFTER.affirmed)) return true;
  if (!setting.isClosed) return mention.strength === 'plain' && setting.isExtended && !clause.hasQuestionMark;
  // "First, tell me a joke" and "yesterday, I lost my card" go on to something else.
  const isFirm =
    mention.strength !== 'faint' &&
    (setting.isUnmistakable || mention.strength === 'word' || setting.follows(BEFORE.definite));
  if (mention.via === 'position' && words[mention.start] !== ONE && AFTER.answered.opens(words, mention.end))
    return true;
  if (isFirm || AFTER.alternative.opens(words, clause.end)) return true;
  const startsAfresh =
    clause.start <= 1 ||
    ONLY_COURTESY.matches(words, 0, clause.start) ||
    AFTER.alternative.occursIn(words, 0, mention.start);
  return (
    (startsAfresh || mention.isWhole || mention.via !== 'label' || isCorrection) &&
    ONLY_COURTESY.matches(words, clause.end)
  );
}

function isWanted(setting: Setting): boolean {
  const { isWhole, strength, via } = setting.mention;
  // "Give me the time" is not about Time Sheets.
  if (
    via === 'label' &&
    !isWhole &&
    strength === 'faint' &&
    !cardinalAt(setting.words, setting.mention.start)
  )
    return setting.isUnmistakable;
  return setting.isClosed || setting.isExtended || setting.isPraised;
}

/** The label is a verb, and the message asks for just that: "archive it". */
function isDone(setting: Setting): boolean {
  const { words, mention } = setting;
  const isVerb = (mention.isWhole || mention.strength === 'phrase') && VERBS.has(words[mention.start] ?? '');
  const isBare = mention.start === setting.clause.start && mention.end === setting.clause.end;
  return isVerb && !isBare && setting.follows(BEFORE.request) && setting.endsWith(AFTER.object);
}

/** "Delete the second one" is about an option; "cancel my order" is not about Order History. */
function isObjectOf(verb: Verb, setting: Setting): boolean {
  const { words, mention } = setting;
  if (!setting.follows(BEFORE.object, verb.end)) {
    const isPlace = mention.via === 'position' && mention.strength === 'plain';
    return isPlace && setting.follows(BEFORE.placing, verb.end) && setting.isClosed;
  }
  if (mention.via !== 'label') return isWanted(setting) && !LATEST.opens(words, mention.start);

  const [head = ''] = verb.name.toLowerCase().split(' ');
  const isIndefinite = setting.follows(BEFORE.indefinite);
  if (!OTHER_VERBS.has(head))
    return isWanted(setting) && (mention.isWhole || setting.isUnmistakable || !isIndefinite);
  if (setting.follows(BEFORE.possessive)) return false;
  if (SEEKING_VERBS.has(head) && mention.isWhole && mention.strength !== 'faint') return isWanted(setting);
  return !isIndefinite && setting.isClosed && (mention.strength === 'word' || setting.isUnmistakable);
}

function isChosenWithoutVerb(setting: Setting, isCorrection: boolean): boolean {
  const { mention } = setting;
  if (setting.follows(BEFORE.changing)) {
    const isAmountOrDate = mention.strength === 'faint' || mention.strength === 'place';
    return (!isAmountOrDate || isCorrection) && isWanted(setting);
  }
  return (
    ((setting.follows(BEFORE.nothing) || (mention.via === 'label' && setting.follows(BEFORE.circumstance))) &&
      standsAlone(setting, isCorrection)) ||
    (setting.follows(BEFORE.wanting) && isWanted(setting)) ||
    (mention.isWhole &&
      mention.strength !== 'faint' &&
      setting.follows(BEFORE.wantingFor) &&
      isWanted(setting)) ||
    isDone(setting)
  );
}

/** Whether the clause chooses what it mentions, and to do what. `isCorrection` if it replaces an earlier mention. */
export function chosenIn(setting: Setting, verbs: Verbs, isCorrection: boolean): Chosen | undefined {
  const { words, mention, clause } = setting;
  const verb = verbs.opening(words, clause.start, mention.start);
  if (meansSomethingElse(setting, verb) || AFTER.reservation.occursIn(words, mention.end, clause.end))
    return undefined;

  if (!isCorrection && setting.follows(BEFORE.nothing) && completesRequest(setting, verbs)) return undefined;

  // "Describe the second one" asks about it.
  const isObject =
    verb !== undefined && (verb.isCapability || !setting.startsWith(INQUIRY)) && isObjectOf(verb, setting);
  const acted = isObject ? ({ kind: 'chosen', verb: verb.name.toLowerCase() } as const) : undefined;
  if (acted && verb?.isCapability) return acted;
  return isChosenWithoutVerb(setting, isCorrection) ? { kind: 'chosen' } : acted;
}
