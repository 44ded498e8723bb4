import { AFTER } from '../english/after-mention.js';
import { BEFORE } from '../english/before-mention.js';
import { INQUIRY, MODAL_QUESTION, NEW_CLAUSE, PROPOSAL, SUBORDINATES } from '../english/choosing.js';
import { LAST, NUMBER_LABEL } from '../english/numbers.js';
import { FUNCTION_WORDS } from '../english/words.js';
import { isDigits } from '../text/digits.js';
import { type Sentence, clauseAround } from '../text/sentence.js';
import type { Verbs } from '../verbs.js';
import { type Chosen, chosenIn } from './chosen.js';
import type { Mention } from './mention.js';
import { Setting } from './setting.js';

/** What a clause does with the option that it mentions. */
export type Stance = Chosen | { readonly kind: 'refused' | 'asked' };

/** Nobody chooses in a clause with more words than this beside the option's name. */
const MAX_CLAUSE_WORDS = 40;

function isNegated(setting: Setting): boolean {
  if (isDigits(setting.words[setting.mention.start] ?? '') && setting.follows(BEFORE.no)) return false;
  return setting.follows(BEFORE.refusing) && !setting.follows(BEFORE.notRefusing);
}

function isQuestion(setting: Setting): boolean {
  return (
    setting.clause.hasQuestionMark ||
    (setting.startsWith(INQUIRY) && !setting.startsWith(PROPOSAL)) ||
    (setting.startsWith(MODAL_QUESTION) && setting.follows(BEFORE.modalOnly))
  );
}

/** Nothing follows that would make the mention part of another name. */
const endsThere = (setting: Setting): boolean =>
  setting.isClosed || setting.goesOnWith(AFTER.predicate) || FUNCTION_WORDS.has(setting.nextWord);

function isSubjectOfQuestion(setting: Setting): boolean {
  const { words, mention } = setting;
  const isSubject = setting.follows(BEFORE.subject);
  const opensQuestion = setting.follows(BEFORE.modalOnly);
  switch (mention.strength) {
    case 'plain':
      if (mention.via !== 'position') return true;
      // "The number one song" and "flight number 2" are no options.
      if (NUMBER_LABEL.opens(words, mention.start)) return isSubject && !setting.follows(BEFORE.definite);
      return (
        opensQuestion ||
        (isSubject ? endsThere(setting) : setting.isClosed && !setting.follows(BEFORE.indefinite))
      );
    case 'word':
      return isSubject ? opensQuestion || endsThere(setting) : setting.goesOnWith(AFTER.optionKind);
    case 'phrase':
      return opensQuestion || (isSubject && (setting.isClosed || setting.goesOnWith(AFTER.predicate)));
    case 'part':
      if (setting.isUnmistakable) return true;
      return (
        setting.follows(BEFORE.directQuestion) && (setting.isClosed || setting.goesOnWith(AFTER.predicate))
      );
    case 'place':
      return false;
    case 'faint':
      return mention.isWhole && isSubject && setting.goesOnWith(AFTER.predicate);
  }
}

/** "The second one has a garden" is about that option as a question would be, and leaves the choice open. */
function isRemarkedOn(setting: Setting): boolean {
  const { isWhole, strength } = setting.mention;
  const isName = setting.namesAnOption || (isWhole && strength !== 'faint');
  return isName && setting.follows(BEFORE.nothing) && setting.goesOnWith(AFTER.remark);
}

/** "The third one, is it spicy?" only says what the question is about. */
function introducesQuestion(setting: Setting, { words, clauses }: Sentence): boolean {
  const { mention, clause } = setting;
  const next = clauses.find(({ start }) => start === clause.end);
  if (!next || mention.end < clause.end || !setting.follows(BEFORE.article)) return false;
  return INQUIRY.opens(words, next.start, next.end) && !PROPOSAL.opens(words, next.start, next.end);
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
  if (around.end - around.start - (mention.end - mention.start) > MAX_CLAUSE_WORDS) return undefined;
  const settingFrom = (start: number): Setting => new Setting(words, mention, { ...around, start });
  const setting = settingFrom(Math.max(around.start, from));
  if (isNegated(setting)) {
    const isName = setting.isClosed || setting.isUnmistakable || setting.goesOnWith(AFTER.newClause);
    return isName ? { kind: 'refused' } : undefined;
  }
  const isFaulted = setting.goesOnWith(AFTER.fault) && !setting.goesOnWith(AFTER.faultless);
  if (isFaulted && setting.follows(BEFORE.nothing)) return { kind: 'refused' };

  const chosen = chosenIn(setting, verbs, from > 0);
  if (chosen) return introducesQuestion(setting, sentence) ? { kind: 'asked' } : chosen;
  if (isQuestion(setting) ? isSubjectOfQuestion(setting) : isRemarkedOn(setting)) return { kind: 'asked' };

  // "As it is raining I'd rather have the second one"
  const start = words.findLastIndex(
    (_, at) => at < mention.start && NEW_CLAUSE.opens(words, at, mention.start),
  );
  const isOwnClause =
    start > setting.clause.start && !SUBORDINATES.occursIn(words, setting.clause.start, start);
  return isOwnClause ? chosenIn(settingFrom(start), verbs, false) : undefined;
}

/** A name that is plainly the option's, in a request that does not choose it: "email Ana the Hiring Plan". */
export function isNamedInPassing(mention: Mention, sentence: Sentence): boolean {
  const setting = new Setting(sentence.words, mention, clauseAround(sentence, mention));
  if (mention.strength === 'plain') {
    if (mention.via !== 'position') return true;
    // "The last one" is often the latest of something else.
    const isOrdinal = !LAST.opens(sentence.words, mention.start) && !setting.follows(BEFORE.indefinite);
    return setting.namesAnOption && (isOrdinal || setting.follows(BEFORE.nothing));
  }
  if (mention.strength === 'word' && setting.follows(BEFORE.possessive))
    return setting.goesOnWith(AFTER.optionKind) || (setting.follows(BEFORE.holding) && endsThere(setting));
  if (mention.strength === 'word') return endsThere(setting);
  return setting.isUnmistakable && setting.isClosed && setting.follows(BEFORE.definite);
}
