import type { ScopeQuery, UnresolvedMessage } from '@whichone/client';
import type { TurnWords } from '../projection/turn-row.js';
import type { ReadModels } from '../storage/read-models.js';
import { periodOf, scopeOf } from './conditions.js';

const MOST_FREQUENT = 20;
/** Characters. What is shown of a long message must be enough to find it again. */
const COMPARED = 100;
const SHOWN = 500;

/** SQL for what makes folded texts the same message: "That one?" is "that one", but "???" is not "!". */
export const phraseOf = (folded: string): string =>
  `(SELECT substr(coalesce(nullif(rtrim(folded, ' .!?'), ''), folded), 1, ${COMPARED})
    FROM (SELECT ${folded} AS folded))`;

export function findUnresolvedMessages(models: ReadModels, query: ScopeQuery): UnresolvedMessage[] {
  const { from, to } = periodOf(query);
  const where = scopeOf(models, query).add('t.unresolved AND t.at >= ? AND t.at < ?', from, to);
  const rows = models.sql.all<{ words: number; count: number }>(
    `SELECT ${phraseOf('w.searchable')} AS phrase, count(*) AS count, max(t.at), t.words
     FROM turns t INDEXED BY unresolved_turns JOIN words w ON w.id = t.words
     WHERE ${where.text} GROUP BY phrase ORDER BY count DESC, phrase LIMIT ${MOST_FREQUENT}`,
    ...where.values,
  );
  return rows.map(({ words, count }) => {
    const { text = '' } = models.words.read(words) as TurnWords;
    return {
      message: text.length > SHOWN ? Array.from(text.replace(/\s+/g, ' ')).slice(0, SHOWN).join('') : text,
      count,
    };
  });
}
