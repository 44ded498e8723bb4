// The FTS5 index of messages. It holds their runs of three characters, so it finds a word within a longer one, and
// needs no spaces between words. It only narrows a search down: the text itself has the last word.
import type { TurnKey } from './schema.js';
import type { Sql } from './sql.js';

/** A row's id is its turn's time and then `seq`, so the index gives turns newest first and can keep to a period. */
export const SEQ_BITS = 20;

/** Characters that say enough to be searched for alone or in twos: 東京, 👍. */
const TELLING = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{So}]/gu;
/** More would cost time, and narrow nothing down. */
const MOST_TRIGRAMS = 12;
/** A word in no more messages than this is rare. */
const FEW_MESSAGES = 100;
const WORDS_TRIED = 6;

/** Spaces around such a character make a run of three of it alone, and of it with its neighbour. */
const spread = (text: string): string => text.replace(TELLING, ' $& ').replaceAll('  ', ' ');

export function addToSearch(sql: Sql, { at, seq }: TurnKey, searchable: string): void {
  sql.run(`INSERT INTO search (rowid, text) VALUES ((? << ${SEQ_BITS}) | ?, ?)`, at, seq, spread(searchable));
}

/** @param searchable exactly what was added */
export function removeFromSearch(sql: Sql, { at, seq }: TurnKey, searchable: string): void {
  sql.run(
    `INSERT INTO search (search, rowid, text) VALUES ('delete', (? << ${SEQ_BITS}) | ?, ?)`,
    ...[at, seq, spread(searchable)],
  );
}

/**
 * The FTS5 query for messages that may hold all the words, or `undefined` if each is too short for the index. A
 * rare word is asked for alone: in "order 48213", stepping through every "order" would cost more than it saves.
 */
export function quickestMatch(sql: Sql, words: readonly string[]): string | undefined {
  const isRare = (match: string | undefined): boolean =>
    match !== undefined &&
    !sql.get(`SELECT 1 FROM search WHERE search MATCH ? LIMIT 1 OFFSET ${FEW_MESSAGES}`, match);
  const alone = words.length > 1 ? words.slice(0, WORDS_TRIED).map((word) => matchFor([word])) : [];
  return alone.find(isRare) ?? matchFor(words);
}

function matchFor(words: readonly string[]): string | undefined {
  const trigrams = [...new Set(words.flatMap(trigramsOf))];
  const step = Math.ceil(trigrams.length / MOST_TRIGRAMS);
  const chosen = trigrams.filter((_, index) => index % step === 0);
  // Punctuation is no part of a word, so there is no quote to escape.
  return chosen.map((trigram) => `"${trigram}"`).join(' ') || undefined;
}

function trigramsOf(word: string): string[] {
  const characters = Array.from(spread(word));
  return characters.slice(2).map((_, index) => characters.slice(index, index + 3).join(''));
}
