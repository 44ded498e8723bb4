import type { SettledBy, TurnSummary } from '@whichone/client';
import type { AskReason, EventData, Option, Outcome } from '@whichone/conversation';
import type { RecordedEvent } from '@whichone/engine';
import type { Placed } from '../storage/schema.js';

export interface TurnRow extends Placed {
  readonly turn: number;
  revision: number;
  words: number;
  kind: Outcome['kind'] | 'pending';
  reason: string | null;
  source: string | null;
  via: string | null;
  rule: string | null;
  settledBy: SettledBy;
  unresolved: 0 | 1;
  corrected: 0 | 1;
  verdict: 'right' | 'wrong' | null;
  elapsedMs: number | null;
  modelMs: number | null;
  inputTokens: number | null;
  outputTokens: number | null;
  /** `TYPE:SIZE` of each grounding set, listed. */
  sets: string;
  /** The type of each event, listed. */
  events: string;
}

/** The part of a turn that people and hosts wrote. */
export type TurnWords = {
  -readonly [Key in 'text' | 'messageId' | 'reply' | 'option' | 'expectedOptionId']?: NonNullable<
    TurnSummary[Key]
  >;
};

export interface Turn {
  readonly row: TurnRow;
  readonly words: TurnWords;
}

/** A space on both sides of every item lets a search for one find only that one. */
export const listed = (items: readonly string[]): string => ` ${items.join(' ')} `;
export const unlisted = (list: string): string[] => (list.length > 2 ? list.slice(1, -1).split(' ') : []);

/** We did not work out what was meant. A confirmation, a repair or a hesitation was understood. */
const UNRESOLVED = new Set<AskReason>([
  'which_option',
  'which_referent',
  'no_list',
  'list_paused',
  'list_closed',
  'missing_slot',
  'out_of_range',
  'noise',
]);

export function newTurn({ at, session, user, tags }: Placed, turn: number): Turn {
  const row: TurnRow = {
    at,
    session,
    turn,
    revision: 0,
    user,
    tags,
    words: 0,
    kind: 'pending',
    reason: null,
    source: null,
    via: null,
    rule: null,
    settledBy: 'nobody',
    unresolved: 0,
    corrected: 0,
    verdict: null,
    elapsedMs: null,
    modelMs: null,
    inputTokens: null,
    outputTokens: null,
    sets: ' ',
    events: ' ',
  };
  return { row, words: {} };
}

export function applyToTurn(turn: Turn, event: RecordedEvent): void {
  const { row, words } = turn;
  row.revision = event.revision;
  row.events += `${event.type} `;
  switch (event.type) {
    case 'UtteranceReceived':
      words.text = event.data.text;
      words.messageId = event.data.messageId;
      break;
    case 'GroundingSetBuilt':
      for (const { type, size } of event.data.sets) row.sets += `${type}:${size} `;
      break;
    case 'GroundingLlmSelected':
    case 'GroundingLlmNeededMoreInfo':
    case 'GroundingLlmTimedOut':
    case 'GroundingLlmFailed':
      if (event.type === 'GroundingLlmSelected') row.settledBy = 'model';
      row.modelMs = whole(event.data.durationMs);
      row.inputTokens = whole(event.data.inputTokens);
      row.outputTokens = whole(event.data.outputTokens);
      break;
    case 'TurnCompleted':
      complete(turn, event.data);
      break;
    default:
  }
}

function complete(
  { row, words }: Turn,
  { outcome, rule, reply, elapsedMs }: EventData['TurnCompleted'],
): void {
  row.kind = outcome.kind;
  row.rule = rule;
  row.elapsedMs = whole(elapsedMs);
  if (outcome.kind === 'ask') row.settledBy = 'question';
  else if (outcome.kind !== 'superseded' && row.settledBy !== 'model') row.settledBy = 'rules';
  words.reply = reply ?? undefined;

  let option: Option | undefined;
  switch (outcome.kind) {
    case 'select':
      ({ option, source: row.source, via: row.via } = outcome);
      break;
    case 'execute':
      option = outcome.action.target;
      break;
    case 'ask':
      row.reason = outcome.reason;
      row.unresolved = UNRESOLVED.has(outcome.reason) && words.text !== undefined ? 1 : 0;
      break;
    case 'pass':
      ({ about: option, reason: row.reason } = outcome);
      row.unresolved = outcome.reason === 'unresolved' ? 1 : 0;
      break;
    case 'stop':
      row.reason = outcome.scope;
      break;
    default:
  }
  words.option = option && { id: option.id, label: option.label };
}

/** Sums of whole numbers come out the same in any order, as a rebuild needs. */
const whole = (value: number | undefined): number | null =>
  value === undefined ? null : Math.max(0, Math.round(value));
