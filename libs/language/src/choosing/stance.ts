import {
  AFTER,
  BEFORE,
  INQUIRY,
  MODAL_QUESTION,
  NEW_CLAUSE,
  PROPOSAL,
  SUBORDINATES,
} from '../english/choosing.js';
import { ONLY_COURTESY } from '../english/courtesy.js';
import { OTHER_VERBS, SEEKING_VERBS, VERBS } from '../english/verbs.js';
import { FUNCTION_WORDS } from '../english/words.js';
import type { Pattern } from '../text/pattern.js';
import { type Clause, type Sentence, clauseAround } from '../text/sentence.js';
import type { Verb, Verbs } from '../verbs.js';
import type { Mention } from './mention.js';

/** What a clause does with the option that it mentions. */
export type Stance =
  { readonly kind: 'chosen'; readonly verb?: string } | { readonly kind: 'refused' | 'asked' };

/** A mention with the words on either side of it, as far as its clause goes. */
class Setting {
  constructor(
    readonly words: readonly string[],
    readonly mention: Mention,
    readonly clause: Clause,
  ) {}

  follows(pattern: Pattern, from = this.clause.start): boolean {
    return pattern.matches(this.words, from, this.mention.start);
  }

  endsWith(pattern: Pattern): boolean {
    return pattern.matches(this.words, this.mention.end, this.clause.end);
  }

  goesOnWith(pattern: Pattern): boolean {
    return pattern.opens(this.words, this.mention.end, this.clause.end);
  }

  /** Nothing follows that could make the mention part of something else, as "lobster" does to "red". */
  get isClosed(): boolean {
    return (
      this.endsWith(AFTER.nothing) ||
      this.goesOnWith(AFTER.contrast) ||
      (this.mention.strength !== 'faint' && this.endsWith(AFTER.kind))
    );
  }

  /** "the second one", "Hiring Plan", "the budget one", "panel d" */
  get isUnmistakable(): boolean {
    const { strength, start, end } = this.mention;
    return (
      strength === 'plain' ||
      (strength === 'part' && end - start > 1) ||
      (this.mention.via === 'label' && this.goesOnWith(AFTER.optionNoun) && this.follows(BEFORE.definite))
    );
  }

  /** "… works for me", "… on Friday would suit us best" */
  get isPraised(): boolean {
    const { words, mention, clause } = this;
    if (this.goesOnWith(AFTER.praise)) return true;
    const isSubject =
      mention.strength === 'plain' || (mention.strength !== 'faint' && this.goesOnWith(AFTER.statement));
    const has = (pattern: Pattern): boolean => pattern.occursIn(words, mention.end, clause.end);
    return isSubject && !clause.hasQuestionMark && has(AFTER.approval) && !has(AFTER.doubt);
  }

  /** More may follow a name or a plain position: "Dumbo at seven". */
  get isExtended(): boolean {
    const { strength, isWhole } = this.mention;
    if (strength === 'word' || this.isUnmistakable) return this.goesOnWith(AFTER.addition);
    if (strength === 'place') return this.follows(BEFORE.definite) && this.goesOnWith(AFTER.sequel);
    return isWhole && this.follows(BEFORE.title) && this.goesOnWith(AFTER.circumstance);
  }
}

function isRefused(setting: Setting): boolean {
  if (setting.follows(BEFORE.refusing) && !setting.follows(BEFORE.notRefusing)) {
    return setting.isClosed || setting.isUnmistakable || setting.goesOnWith(AFTER.newClause);
  }
  return setting.goesOnWith(AFTER.fault) && setting.follows(BEFORE.nothing);
}

/** The clause is the mention and little else: "red, please", "the second one looks good". */
function standsAlone(setting: Setting): boolean {
  const { words, mention, clause } = setting;
  if (setting.isPraised) return true;
  if (!setting.isClosed) return mention.strength === 'plain' && setting.isExtended && !clause.hasQuestionMark;
  // "First, tell me a joke" and "yesterday, I lost my card" go on to something else.
  const isLoose =
    mention.strength === 'faint' ||
    (!setting.isUnmistakable && mention.strength !== 'word' && !setting.follows(BEFORE.definite));
  return !isLoose || clause.end === words.length || ONLY_COURTESY.matches(words, clause.end);
}

function isWanted(setting: Setting): boolean {
  const { words, mention } = setting;
  if (mention.via === 'position' && words[mention.start] === 'one' && mention.end === mention.start + 1) {
    return setting.isClosed && setting.follows(BEFORE.picking);
  }
  return setting.isClosed || setting.isExtended || setting.isPraised;
}

/** "Delete the second one" is about an option; "cancel my order" is not about Order History. */
function isObjectOf(verb: Verb, setting: Setting): boolean {
  const { mention } = setting;
  if (!setting.follows(BEFORE.object, verb.end)) {
    const isPlace = mention.via === 'position' && mention.strength === 'plain';
    return isPlace && setting.follows(BEFORE.placing, verb.end) && setting.isClosed;
  }
  const [head = ''] = verb.name.toLowerCase().split(' ');
  if (
    mention.isWhole &&
    mention.strength !== 'faint' &&
    SEEKING_VERBS.has(head) &&
    !setting.follows(BEFORE.possessive)
  ) {
    return isWanted(setting);
  }
  if (!OTHER_VERBS.has(head)) {
    return (
      isWanted(setting) && (mention.isWhole || setting.isUnmistakable || !setting.follows(BEFORE.indefinite))
    );
  }
  if (mention.via !== 'label') return isWanted(setting);
  if (mention.strength !== 'word') return setting.isUnmistakable && setting.isClosed;
  return setting.follows(BEFORE.indefinite) ? setting.endsWith(AFTER.kind) : setting.isClosed;
}

/** The label is a verb, and the message asks for just that: "archive it". */
function isDone(setting: Setting): boolean {
  const { words, mention } = setting;
  return (
    mention.isWhole &&
    VERBS.has(words[mention.start] ?? '') &&
    setting.follows(BEFORE.request) &&
    setting.endsWith(AFTER.object)
  );
}

function choice(setting: Setting, verbs: Verbs, isCorrection: boolean): Stance | undefined {
  const { words, mention, clause } = setting;
  // "A second" is a while, and "my first" is not on our list.
  const isCount = mention.via === 'position' || mention.strength === 'faint';
  if (isCount && setting.follows(BEFORE.indefinite)) return undefined;
  if (mention.via === 'position' && setting.follows(BEFORE.attribute)) return undefined;
  if (mention.via === 'position' && mention.strength === 'faint' && setting.follows(BEFORE.amount)) return undefined;
  if (setting.follows(BEFORE.changing)) {
    const isChoice = mention.via === 'label' || mention.strength === 'plain' || isCorrection;
    return isChoice && isWanted(setting) ? { kind: 'chosen' } : undefined;
  }
  if (AFTER.reservation.occursIn(words, mention.end, clause.end)) return undefined;

  const verb = verbs.opening(words, clause.start, mention.start);
  const acted =
    verb && isObjectOf(verb, setting)
      ? ({ kind: 'chosen', verb: verb.name.toLowerCase() } as const)
      : undefined;
  if (acted && verb?.isCapability) return acted;
  const isChosen =
    (setting.follows(BEFORE.nothing) && standsAlone(setting)) ||
    (setting.follows(BEFORE.wanting) && isWanted(setting)) ||
    isDone(setting) ||
    (mention.isWhole &&
      mention.strength !== 'faint' &&
      setting.follows(BEFORE.wantingFor) &&
      isWanted(setting));
  return isChosen ? { kind: 'chosen' } : acted;
}

function isAskedAbout(setting: Setting): boolean {
  const { words, mention, clause } = setting;
  const opensWith = (pattern: Pattern): boolean => pattern.opens(words, clause.start, mention.start);
  const isQuestion =
    (opensWith(INQUIRY) && !opensWith(PROPOSAL)) ||
    (opensWith(MODAL_QUESTION) && setting.follows(BEFORE.modalOnly)) ||
    clause.hasQuestionMark;
  if (!isQuestion) return false;
  if (mention.via === 'position' && mention.strength === 'plain') return !setting.follows(BEFORE.indefinite);
  if (setting.isUnmistakable) return true;
  if (!setting.follows(BEFORE.subject))
    return mention.strength === 'word' && setting.goesOnWith(AFTER.optionKind);
  if (mention.strength === 'faint') return mention.isWhole && setting.goesOnWith(AFTER.predicate);
  if (mention.strength !== 'word') return false;
  return (
    setting.isClosed ||
    setting.goesOnWith(AFTER.predicate) ||
    FUNCTION_WORDS.has(words[mention.end] ?? '') ||
    setting.follows(BEFORE.modalOnly)
  );
}

/** A name that is plainly the option's, in a request that does not choose it: "email Ana the Hiring Plan". */
export function isNamedInPassing(mention: Mention, sentence: Sentence): boolean {
  const setting = new Setting(sentence.words, mention, clauseAround(sentence, mention));
  if (mention.strength === 'faint' || mention.strength === 'place') return false;
  if (mention.via === 'position')
    return (
      !setting.follows(BEFORE.indefinite) &&
      (setting.isClosed || setting.isExtended || setting.goesOnWith(AFTER.statement))
    );
  if (setting.isUnmistakable) return true;
  if (!mention.isWhole) return false;
  if (setting.follows(BEFORE.possessive)) return setting.goesOnWith(AFTER.optionKind);
  return (
    setting.isClosed ||
    setting.goesOnWith(AFTER.optionKind) ||
    FUNCTION_WORDS.has(sentence.words[mention.end] ?? '')
  );
}

/** Nothing means that the mention merely occurs. Only words from `from` on count. */
export function stanceOn(
  mention: Mention,
  sentence: Sentence,
  from: number,
  verbs: Verbs,
): Stance | undefined {
  const { words } = sentence;
  const around = clauseAround(sentence, mention);
  const clause = { ...around, start: Math.max(around.start, from) };
  const setting = new Setting(words, mention, clause);
  if (isRefused(setting)) return { kind: 'refused' };

  const chosen = choice(setting, verbs, from > 0);
  if (chosen) return chosen;
  if (isAskedAbout(setting)) return { kind: 'asked' };

  // "As it is raining I'd rather have the second one"
  for (let start = clause.start + 1; start < mention.start; start++) {
    if (SUBORDINATES.opens(words, start - 1)) break;
    const later =
      NEW_CLAUSE.opens(words, start) &&
      choice(new Setting(words, mention, { ...clause, start }), verbs, false);
    if (later) return later;
  }
  return undefined;
}
