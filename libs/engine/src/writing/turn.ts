import { type Pills, sessionOfKey, type Turn } from '@whichone/contract';
import { answerOf, evolve, initialState, pillsOf } from '@whichone/conversation';
import { IdempotencyKeyReused, purgedMeanwhile } from '../errors.js';
import type { Receipt } from '../loading/receipts.js';
import type { Session } from '../loading/session.js';
import { type Envelope, isPurge, type RecordedAppend, type RecordedEvent } from '../log/recorded.js';
import type { SessionLog } from '../log/session-log.js';

export type { Turn };

export function turnOf(
  { id, state }: Session,
  events: readonly RecordedEvent[],
  pills = pillsOf(state),
): Turn {
  const { outcome, reply, rule } = answerOf(events);
  const { turn, revision } = events.at(-1) ?? state;
  return { sessionId: sessionOfKey(id).sessionId, turn, revision, outcome, reply, pills, rule, events };
}

/**
 * The first answer to a write, put together again from the log.
 *
 * @throws IdempotencyKeyReused
 */
export async function recallTurn(
  log: SessionLog,
  session: Session,
  receipt: Receipt,
  idempotency: Envelope['idempotency'],
): Promise<Turn> {
  const appendAt = async (revision: number): Promise<RecordedAppend> => {
    const [append] = await log.read(session.id, revision - 1, 1);
    if (append && !isPurge(append)) return append;
    throw purgedMeanwhile(session.id, append?.events[0]?.type === 'SessionErased');
  };
  const pillsAt = async (revision: number): Promise<Pills | null> => {
    const event = (await appendAt(revision)).events.find((event) => event.revision === revision);
    const pills = event ? pillsOf(evolve(initialState, event, event.at)) : null;
    return pills && { ...pills, listId: receipt.pillsId ?? pills.listId };
  };

  const appends = await Promise.all(receipt.appends.map(appendAt));
  const first = appends[0]?.envelope.idempotency;
  if (first?.key === idempotency?.key && first?.requestHash !== idempotency?.requestHash)
    throw new IdempotencyKeyReused();
  const events = appends.flatMap((append) => append.events);
  return turnOf(session, events, receipt.pills === null ? null : await pillsAt(receipt.pills));
}
