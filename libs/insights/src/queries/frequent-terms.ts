import {
  PAGE_SIZE,
  type UnknownWords,
  type UnknownWordsQuery,
  type UnresolvedMessage,
} from '@whichone/contract';
import { phraseOf } from '../fold-text.js';
import type { TurnTexts } from '../projection/turn-row.js';
import { wordTerm } from '../storage/terms.js';
import type { Answer } from './paging.js';
import type { Scope } from './scope.js';
import { rankTerms, USES_AND_TURNS } from './term-ranking.js';

const MESSAGES_SHOWN = 20;
/** Characters. What is shown of a long message must be enough to find it again. */
const LONGEST_SHOWN = 500;

export async function findUnresolvedMessages(scope: Scope): Promise<UnresolvedMessage[]> {
  const ranked = await rankTerms(scope, 'message', MESSAGES_SHOWN);
  const messages = ranked.flatMap(({ id, count }) => {
    const text = newestUse(scope, id)?.text;
    return text === undefined ? [] : { message: shortened(text), count };
  });
  return messages.sort((a, b) => b.count - a.count || (phraseOf(a.message) < phraseOf(b.message) ? -1 : 1));
}

export async function findUnknownWords(
  scope: Scope,
  { limit = PAGE_SIZE.usual }: UnknownWordsQuery,
): Promise<Answer<UnknownWords>> {
  const ranked = await rankTerms(scope, 'word', limit);
  const words = ranked.flatMap(({ id, digest, locale, count }) => {
    const word = newestUse(scope, id)?.unknownWords?.find((each) =>
      wordTerm(each, locale).digest.equals(digest),
    );
    return word === undefined ? [] : { word, locale, count };
  });
  return {
    words: words.sort((a, b) => b.count - a.count || (a.word + a.locale < b.word + b.locale ? -1 : 1)),
  };
}

/** Nothing if its turns were erased while the terms were being ranked. */
function newestUse(scope: Scope, term: number): TurnTexts | undefined {
  const { from, to } = scope.period;
  const where = scope.inRows().add('u.term = ? AND u.at >= ? AND u.at < ?', term, from, to);
  const turn = scope.sql.get<{ texts: number }>(
    `SELECT t.texts FROM ${USES_AND_TURNS} WHERE ${where.text} ORDER BY u.at DESC, u.seq DESC LIMIT 1`,
    ...where.values,
  );
  return turn && (scope.models.texts.read(turn.texts) as TurnTexts);
}

const shortened = (text: string): string =>
  text.length > LONGEST_SHOWN ? Array.from(text.replace(/\s+/g, ' ')).slice(0, LONGEST_SHOWN).join('') : text;
