import type { SessionKey } from '@whichone/contract';
import { findEvent, fold, initialState, pillsOf, type State } from '@whichone/conversation';
import { DamagedSession, damageOf } from '../log/damage.js';
import { type Envelope, firstRevisionOf, isPurge, type RecordedAppend } from '../log/recorded.js';
import { fingerprintOf, type Receipt, withReceipt, withSecondAppend } from './receipts.js';
import { weigh } from './weigh.js';

/** What reading and folding an append costs besides its data, on the scale of `weigh`. */
const APPEND_WEIGHT = 1024;

/** A conversation's state, with what it takes to answer retries. Plain JSON, and only ever a fold of appends. */
export interface Session {
  readonly id: SessionKey;
  readonly state: State;
  /** Tells whether the log still holds the history that this was folded from. */
  readonly lastEventId: string | null;
  readonly receipts: readonly Receipt[];
  /** The first append of the write that waits for the open model call. */
  readonly caller: { readonly envelope: Envelope; readonly revision: number } | null;
  /** The revisions of the events that hold the chat list and our latest question. */
  readonly listRevision: number | null;
  readonly questionRevision: number | null;
  /** What a load has to fold on top of the last snapshot. */
  readonly tail: { readonly appends: number; readonly weight: number };
}

export const NO_TAIL: Session['tail'] = { appends: 0, weight: 0 };

export function emptySession(id: SessionKey, revision = initialState.revision): Session {
  return {
    id,
    state: { ...initialState, revision },
    lastEventId: null,
    receipts: [],
    caller: null,
    listRevision: null,
    questionRevision: null,
    tail: NO_TAIL,
  };
}

/**
 * The session after the next append in its log. A purge leaves nothing of what came before.
 *
 * @throws DamagedSession
 */
export function apply(session: Session, append: RecordedAppend): Session {
  const before = isPurge(append) ? emptySession(session.id, firstRevisionOf(append) - 1) : session;
  try {
    return advance(before, append, fold(before.state, append.events, append.envelope.at));
  } catch (cause) {
    throw new DamagedSession(damageOf(append.key, firstRevisionOf(append), 'its events make no sense'), {
      cause,
    });
  }
}

/** As `apply`, for a caller that has already folded the events into `state`. */
export function advance(session: Session, append: RecordedAppend, state: State): Session {
  const { envelope, events } = append;
  let { lastEventId, listRevision, questionRevision } = session;
  let weight = session.tail.weight + APPEND_WEIGHT;
  for (const { id, type, revision, data } of events) {
    if (type === 'OptionsShown') listRevision = revision;
    if (type === 'QuestionAsked') questionRevision = revision;
    lastEventId = id;
    weight += weigh(data);
  }
  const offered = pillsOf(state);
  const pills = !offered ? null : offered.options === state.list?.options ? listRevision : questionRevision;
  const pillsId = state.question ? offered?.listId : undefined;
  const madeCall = state.call?.callId === envelope.commandId;
  return {
    id: session.id,
    state,
    lastEventId,
    receipts: receiptsAfter(session, append, { pills, pillsId }),
    caller: madeCall ? { envelope, revision: firstRevisionOf(append) } : state.call && session.caller,
    listRevision,
    questionRevision,
    tail: { appends: session.tail.appends + 1, weight },
  };
}

function receiptsAfter(
  { receipts, caller }: Session,
  append: RecordedAppend,
  offered: Pick<Receipt, 'pills' | 'pillsId'>,
): readonly Receipt[] {
  const { commandId, idempotency } = append.envelope;
  const answer = { appends: [firstRevisionOf(append)], ...offered };
  if (caller?.envelope.commandId === commandId) return withSecondAppend(receipts, caller.revision, answer);
  const utterance = findEvent(append.events, 'UtteranceReceived');
  return withReceipt(receipts, {
    key: idempotency?.key,
    message: utterance && fingerprintOf(utterance),
    ...answer,
  });
}
