import type { TurnSummary } from '@whichone/contract';
import { type Options, stringify } from 'csv-stringify/sync';

type Cell = string | number | boolean | null | undefined;

/** New ones go at the end, for programs that count columns. */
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
  tenant: (turn) => turn.tenant,
  locale: (turn) => turn.locale,
  optionIds: (turn) => JSON.stringify(turn.options.map(({ id }) => id)),
  question: (turn) => turn.question,
  unknownWords: (turn) => turn.unknownWords.join(' '),
  suspicion: (turn) => turn.suspicion,
  expectedKind: (turn) => turn.expectedKind,
  expectedListId: (turn) => turn.expectedListId,
};

/** A spreadsheet may skip what is blank before a formula, which the library's `escape_formulas` does not allow for. */
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;

const FORMAT: Options = {
  record_delimiter: 'windows',
  // Some spreadsheets part cells at these too.
  quoted_match: /[;\t\r\n]/,
  cast: { boolean: String, string: (text) => (FORMULA.test(text) ? `'${text}` : text) },
};

const cellsOf = (turn: TurnSummary): Cell[] => Object.values(COLUMNS).map((column) => column(turn));

/** RFC 4180 text, a page at a time. */
export async function* turnsAsCsv(
  pages: AsyncIterable<readonly TurnSummary[]>,
): AsyncGenerator<string, void> {
  yield stringify([Object.keys(COLUMNS)], FORMAT);
  for await (const turns of pages) yield stringify(turns.map(cellsOf), FORMAT);
}
