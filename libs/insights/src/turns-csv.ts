import type { TurnsQuery, TurnSummary } from '@whichone/client';
import { PAGE_SIZE } from './queries/paging.js';
import type { Answerer } from './queries/questions.js';

type Cell = string | number | boolean | null | undefined;

const COLUMNS: Readonly<Record<string, (turn: TurnSummary) => Cell>> = {
  sessionId: (turn) => turn.sessionId,
  turn: (turn) => turn.turn,
  revision: (turn) => turn.revision,
  at: (turn) => turn.at,
  userId: (turn) => turn.userId,
  tags: (turn) => JSON.stringify(turn.tags),
  messageId: (turn) => turn.messageId,
  text: (turn) => turn.text,
  kind: (turn) => turn.kind,
  reason: (turn) => turn.reason,
  source: (turn) => turn.source,
  via: (turn) => turn.via,
  optionId: (turn) => turn.option?.id,
  optionLabel: (turn) => turn.option?.label,
  reply: (turn) => turn.reply,
  rule: (turn) => turn.rule,
  settledBy: (turn) => turn.settledBy,
  unresolved: (turn) => turn.unresolved,
  corrected: (turn) => turn.corrected,
  verdict: (turn) => turn.verdict,
  expectedOptionId: (turn) => turn.expectedOptionId,
  events: (turn) => turn.events.join(' '),
  modelMs: (turn) => turn.modelMs,
  inputTokens: (turn) => turn.inputTokens,
  outputTokens: (turn) => turn.outputTokens,
};

/** Spreadsheets also take the full-width signs for a formula, and may skip what is blank before one. */
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;
const NEEDS_QUOTES = /[",;\t\r\n]/;

function cell(value: Cell): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = FORMULA.test(value) ? `'${value}` : value;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const line = (cells: readonly Cell[]): string => `${cells.map(cell).join(',')}\r\n`;
const lineOf = (turn: TurnSummary): string => line(Object.values(COLUMNS).map((column) => column(turn)));

/**
 * Every matching turn, or the first `limit`, as RFC 4180 text. A page is fetched when the one before has been
 * consumed. The first is fetched at once, so that a refusal comes before any text.
 */
export async function turnsAsCsv(insights: Answerer, query: TurnsQuery): Promise<AsyncIterable<string>> {
  let left = query.limit ?? Infinity;
  const pageAt = (cursor: string | undefined) =>
    insights.ask('turns', { ...query, cursor, limit: Math.min(left, PAGE_SIZE.most) });
  let page = await pageAt(query.cursor);

  return (async function* () {
    yield line(Object.keys(COLUMNS));
    for (;;) {
      yield page.turns.map(lineOf).join('');
      left -= page.turns.length;
      if (page.nextCursor === null || left === 0) return;
      page = await pageAt(page.nextCursor);
    }
  })();
}
