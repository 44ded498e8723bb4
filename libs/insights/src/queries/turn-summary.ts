import type { TurnSummary } from '@whichone/contract';
import { setsOf, type TurnRow, type TurnTexts, unlisted } from '../projection/turn-row.js';
import { parseStored } from '../storage/parse-stored.js';
import { tenantOf } from '../storage/schema.js';
import type { Scope } from './scope.js';

/** The columns that go with a turn or a list. */
export const SESSION_AND_TEXTS = `(SELECT name FROM sessions WHERE id = t.session) AS sessionId,
  (SELECT json FROM texts WHERE id = t.texts) AS json`;

export interface SessionAndTexts {
  readonly sessionId: string;
  readonly json: string;
}

/** Each space may have a session with that id. The scope leaves only its own. */
export const OF_SESSION = 't.session IN (SELECT id FROM sessions WHERE name = ?)';

export type FoundTurn = TurnRow & SessionAndTexts;

export function summaryOf({ models: { attributes } }: Scope, row: FoundTurn): TurnSummary {
  const texts = parseStored(row.json) as TurnTexts;
  return {
    tenant: tenantOf(row),
    sessionId: row.sessionId,
    turn: row.turn,
    revision: row.revision,
    at: new Date(row.at).toISOString(),
    userId: attributes.userId(row.user),
    tags: attributes.tags(row.tags),
    locale: row.locale,
    messageId: texts.messageId ?? null,
    text: texts.text ?? null,
    kind: row.kind,
    reason: row.reason,
    question: row.question,
    source: row.source,
    via: row.via,
    option: texts.option ?? null,
    options: texts.options ?? (row.kind === 'select' && texts.option ? [texts.option] : []),
    reply: texts.reply ?? null,
    rule: row.rule,
    settledBy: row.settledBy,
    unresolved: row.unresolved === 1,
    unknownWords: texts.unknownWords ?? [],
    corrected: row.corrected === 1,
    suspicion: row.suspicion,
    verdict: row.verdict,
    expectedOptionId: texts.expectedOptionId ?? null,
    expectedKind: row.expectedKind,
    expectedListId: texts.expectedListId ?? null,
    events: unlisted(row.events),
    sets: setsOf(row),
    modelMs: row.modelMs,
    inputTokens: row.inputTokens,
    outputTokens: row.outputTokens,
  };
}
