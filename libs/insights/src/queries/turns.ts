import type { TurnsPage, TurnsQuery, TurnSummary } from '@whichone/client';
import { foldText } from '../fold-text.js';
import { findSession } from '../projection/session-row.js';
import { listed, type TurnRow, type TurnWords, unlisted } from '../projection/turn-row.js';
import { parseStored } from '../storage/parse-stored.js';
import type { ReadModels } from '../storage/read-models.js';
import { type Conditions, type Period, periodOf, scopeOf } from './conditions.js';
import { type Answer, cursorAt, PAGE_SIZE, readCursor } from './paging.js';
import { slices, timesOf } from './slices.js';
import { phraseOf } from './unresolved-messages.js';

/** A page of pasted logs ends early, rather than fill the memory. */
const CHARACTERS_A_PAGE = 4_000_000;
const EXACT_FILTERS = [
  'kind',
  'reason',
  'rule',
  'source',
  'via',
  'verdict',
  'corrected',
  'unresolved',
  'settledBy',
] as const;

type Found = TurnRow & { readonly sessionId: string; readonly json: string };

export async function findTurns(models: ReadModels, query: TurnsQuery): Promise<Answer<TurnsPage>> {
  const { limit = PAGE_SIZE.usual } = query;
  const turns: TurnSummary[] = [];
  let last: Found | undefined;
  let characters = 0;
  for await (const rows of scan(models, query)) {
    for (const row of rows) {
      if (last && (turns.length === limit || characters > CHARACTERS_A_PAGE))
        return { turns, nextCursor: cursorAt([last.at, last.session, last.turn]) };
      turns.push(summaryOf(models, row));
      characters += row.json.length;
      last = row;
    }
  }
  return { turns, nextCursor: null };
}

/** The matching rows, newest first, a slice at a time. Each slice must be read before anything is awaited. */
async function* scan(models: ReadModels, query: TurnsQuery): AsyncGenerator<Iterable<Found>, void> {
  const { sql } = models;
  const cursor = readCursor(query.cursor, 3);
  const period = periodOf(query);
  const where = conditionsOf(models, query);

  const select = (source: string, order: string, slice: Period): Iterable<Found> => ({
    [Symbol.iterator]: () =>
      sql.each<Found>(
        `SELECT t.*, (SELECT name FROM sessions WHERE id = t.session) AS sessionId,
           (SELECT json FROM words WHERE id = t.words) AS json
         FROM ${source} WHERE t.at >= ? AND t.at < ? AND ${where.text} ORDER BY ${order}`,
        ...[slice.from, slice.to, ...where.values],
      ),
  });

  if (query.sessionId !== undefined) {
    where.add('t.session = ?', findSession(sql, query.sessionId)?.id ?? null).add('t.turn < ?', cursor?.[2]);
    yield select('turns t INDEXED BY turns_by_session', 't.turn DESC', period);
    return;
  }
  // The plus keeps SQLite to the bounds of the slice, which are closer.
  if (cursor) where.add('(+t.at, t.session, t.turn) < (?, ?, ?)', ...cursor);
  const to = Math.min(period.to, (cursor?.[0] ?? Infinity) + 1);
  for await (const slice of slices(sql, timesOf('turns'), { ...period, to }))
    yield select('turns t', 't.at DESC, t.session DESC, t.turn DESC', slice);
}

function conditionsOf(models: ReadModels, query: TurnsQuery): Conditions {
  const { text, message, messageId, event, set } = query;
  const where = scopeOf(models, query);
  for (const column of EXACT_FILTERS) where.add(`t.${column} = ?`, query[column]);
  where
    .add('t.modelMs >= ?', query.minModelMs)
    .add('instr(t.events, ?)', event && listed([event]))
    .add('instr(t.sets, ?)', set && ` ${set}:`)
    .add(
      'EXISTS (SELECT 1 FROM lists WHERE session = t.session AND turn = t.turn AND ending = ?)',
      query.listEnd,
    );

  const said = (condition: string): string => `(SELECT ${condition} FROM words WHERE id = t.words)`;
  const words = text === undefined ? [] : [...new Set(foldText(text).split(' '))];
  if (words.length > 0) where.add(said(words.map(() => 'instr(searchable, ?)').join(' AND ')), ...words);
  return where
    .add(said(`${phraseOf('searchable')} = ${phraseOf('?')}`), message && foldText(message))
    .add(said("json -> 'messageId' = ?"), messageId && JSON.stringify(messageId));
}

function summaryOf({ labels }: ReadModels, row: Found): TurnSummary {
  const words = parseStored(row.json) as TurnWords;
  return {
    sessionId: row.sessionId,
    turn: row.turn,
    revision: row.revision,
    at: new Date(row.at).toISOString(),
    userId: labels.userId(row.user),
    tags: labels.tags(row.tags),
    messageId: words.messageId ?? null,
    text: words.text ?? null,
    kind: row.kind,
    reason: row.reason,
    source: row.source,
    via: row.via,
    option: words.option ?? null,
    reply: words.reply ?? null,
    rule: row.rule,
    settledBy: row.settledBy,
    unresolved: row.unresolved === 1,
    corrected: row.corrected === 1,
    verdict: row.verdict,
    expectedOptionId: words.expectedOptionId ?? null,
    events: unlisted(row.events),
    modelMs: row.modelMs,
    inputTokens: row.inputTokens,
    outputTokens: row.outputTokens,
  };
}
