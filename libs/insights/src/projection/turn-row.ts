import type {
  AskReason,
  EventData,
  Feedback,
  GroundingSet,
  Option,
  Outcome,
  RecordedEvent,
  TurnSummary,
} from '@whichone/contract';
import { canonicalLocale } from '../locale.js';
import type { Placement, TurnKey } from '../storage/schema.js';
import { firstSuspicion } from './suspicion.js';
import { unknownWordsOf } from './unknown-words.js';

type Fields<Key extends keyof TurnSummary> = { -readonly [K in Key]: TurnSummary[K] };
type Given<Key extends keyof TurnSummary> = { -readonly [K in Key]?: NonNullable<TurnSummary[K]> };

export interface TurnRow
  extends
    Placement,
    TurnKey,
    Fields<'revision' | 'kind' | 'reason' | 'question' | 'source' | 'via' | 'rule' | 'settledBy'>,
    Fields<'suspicion' | 'verdict' | 'expectedKind' | 'modelMs' | 'inputTokens' | 'outputTokens'> {
  readonly turn: number;
  locale: string;
  texts: number;
  unresolved: 0 | 1;
  corrected: 0 | 1;
  elapsedMs: number | null;
  /** `TYPE:SIZE` of each grounding set, listed. */
  sets: string;
  /** The type of each event, listed. */
  events: string;
}

/** The part of a turn that people and hosts wrote. `options` are those of a `select_many`. */
export type TurnTexts = Given<
  | 'text'
  | 'messageId'
  | 'reply'
  | 'option'
  | 'options'
  | 'unknownWords'
  | 'expectedOptionId'
  | 'expectedListId'
>;

export interface Turn {
  readonly row: TurnRow;
  readonly texts: TurnTexts;
}

/** A space on both sides of every item lets a search for one find only that one. */
export const listed = (items: readonly string[]): string => ` ${items.join(' ')} `;
export const unlisted = (list: string): string[] => (list.length > 2 ? list.slice(1, -1).split(' ') : []);

export function setsOf({ sets }: Pick<TurnRow, 'sets'>): GroundingSet[] {
  return unlisted(sets).map((set) => {
    const [type, size] = set.split(':');
    return { type, size: Number(size) } as GroundingSet;
  });
}

/** We did not work out what was meant. A confirmation, a repair or a hesitation was understood. */
const UNRESOLVED = new Set<AskReason | undefined>([
  'which_option',
  'which_referent',
  'no_list',
  'list_paused',
  'list_closed',
  'missing_slot',
  'out_of_range',
  'noise',
]);

export function newTurn(
  { at, session, tenant, user, tags, locale }: Placement,
  seq: number,
  turn: number,
): Turn {
  const row: TurnRow = {
    at,
    seq,
    session,
    turn,
    revision: 0,
    tenant,
    user,
    tags,
    locale,
    texts: 0,
    kind: 'pending',
    reason: null,
    question: null,
    source: null,
    via: null,
    rule: null,
    settledBy: 'nobody',
    unresolved: 0,
    corrected: 0,
    suspicion: null,
    verdict: null,
    expectedKind: null,
    elapsedMs: null,
    modelMs: null,
    inputTokens: null,
    outputTokens: null,
    sets: ' ',
    events: ' ',
  };
  return { row, texts: {} };
}

export function applyToTurn(turn: Turn, event: RecordedEvent): void {
  const { row, texts } = turn;
  row.revision = event.revision;
  row.events += `${event.type} `;
  switch (event.type) {
    case 'UtteranceReceived':
      texts.text = event.data.text;
      texts.messageId = event.data.messageId;
      if (event.data.locale) row.locale = canonicalLocale(event.data.locale);
      break;
    case 'GroundingSetBuilt':
      for (const { type, size } of event.data.sets) row.sets += `${type}:${size} `;
      break;
    case 'GroundingLlmSelected':
    case 'GroundingLlmFoundNoChoice':
    case 'GroundingLlmNeededMoreInfo':
    case 'GroundingLlmTimedOut':
    case 'GroundingLlmFailed':
      if (event.type === 'GroundingLlmSelected' || event.type === 'GroundingLlmFoundNoChoice')
        row.settledBy = 'model';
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

/** Feedback replaces the turn's earlier feedback whole. */
export function judgeTurn({ row, texts }: Turn, feedback: Feedback): void {
  row.verdict = feedback.verdict === 'none' ? null : feedback.verdict;
  const { expectedKind, expectedOptionId, expectedListId }: Partial<Feedback> = row.verdict ? feedback : {};
  row.expectedKind = expectedKind ?? null;
  Object.assign(texts, { expectedOptionId, expectedListId });
}

function complete(turn: Turn, completed: EventData['TurnCompleted']): void {
  const { row, texts } = turn;
  const { outcome, rule, reply, elapsedMs, words } = completed;
  row.kind = outcome.kind;
  row.rule = rule;
  row.elapsedMs = whole(elapsedMs);
  row.settledBy = settlerOf(outcome, row.settledBy === 'model');
  row.unresolved = texts.text !== undefined && isUnresolved(outcome) ? 1 : 0;
  texts.reply = reply ?? undefined;
  describeOutcome(turn, outcome);
  row.suspicion = firstSuspicion(texts.text, completed, row.settledBy === 'model');
  if (texts.text && words && wasHeldBack(row)) texts.unknownWords = unknownWordsOf(texts.text, words);
}

function describeOutcome({ row, texts }: Turn, outcome: Outcome): void {
  switch (outcome.kind) {
    case 'select':
    case 'select_many':
      ({ source: row.source, via: row.via } = outcome);
      if (outcome.kind === 'select') texts.option = named(outcome.option);
      else texts.options = outcome.options.map(named);
      break;
    case 'execute':
      texts.option = named(outcome.action.target);
      break;
    case 'ask':
      row.reason = outcome.reason;
      break;
    case 'pass':
      row.reason = outcome.reason;
      row.question = outcome.question ?? null;
      texts.option = outcome.about && named(outcome.about);
      break;
    case 'stop':
      row.reason = outcome.scope;
      break;
    default:
  }
}

function settlerOf(outcome: Outcome, modelDecided: boolean): TurnRow['settledBy'] {
  if (outcome.kind === 'ask') return 'question';
  if (outcome.kind === 'superseded') return 'nobody';
  if (outcome.kind === 'pass' && outcome.reason === 'unsure') return 'host';
  return modelDecided ? 'model' : 'rules';
}

function isUnresolved(outcome: Outcome): boolean {
  if (outcome.kind === 'ask') return UNRESOLVED.has(outcome.reason);
  if (outcome.kind !== 'pass') return false;
  return outcome.reason === 'unresolved' || outcome.reason === 'no_match' || UNRESOLVED.has(outcome.question);
}

/** The rules could not settle it. A new topic is full of unknown words too, but they did no harm. */
const wasHeldBack = ({ unresolved, settledBy, reason }: TurnRow): boolean =>
  unresolved === 1 || (settledBy !== 'rules' && reason !== 'new_topic');

const named = ({ id, label }: Option): Pick<Option, 'id' | 'label'> => ({ id, label });

/** Sums of whole numbers come out the same in any order, as a rebuild needs. */
const whole = (value: number | undefined): number | null =>
  value === undefined ? null : Math.max(0, Math.round(value));
