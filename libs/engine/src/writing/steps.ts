import type { ConversationEvent, Write } from '@whichone/contract';
import { type Context, decide, fold, type SettleCall, settlementBefore } from '@whichone/conversation';
import { v4 as uuid } from 'uuid';
import { advance, apply, type Session } from '../loading/session.js';
import { type Envelope, type IdentifiedEvent, type RecordedAppend, recordedAppend } from '../log/recorded.js';
import { assertStorable, SCHEMA_VERSION } from '../log/stored-format.js';
import type { Step } from './transactor.js';

/** Whose write an append belongs to. */
export type Origin = Pick<Envelope, 'commandId' | 'traceparent' | 'idempotency'> & {
  readonly isAlwaysRecorded?: boolean;
};

/** First whatever the write does to an open model call, then the write itself. */
export function stepsOfWrite(session: Session, write: Write, origin: Origin, context: Context): Step[] {
  const settlement = settlementBefore(session.state, write, context);
  const settled = settlement ? stepsOfSettlement(session, settlement, context) : [];
  const before = settled[0]?.session ?? session;

  const events = decide(before.state, write, context);
  if (events.length === 0 && origin.isAlwaysRecorded) events.push({ type: 'WriteNoted', data: {} });
  if (events.length === 0) return settled;

  const step = stepOf(before, events, origin, context.at);
  if (settlement) assertStorable(step.append);
  return [...settled, step];
}

/** Whoever ends a call, the append is the second one of the write that made it. */
export function stepsOfSettlement(session: Session, settlement: SettleCall, context: Context): Step[] {
  const { caller, state } = session;
  if (!caller) return [];
  const { commandId, at } = caller.envelope;
  const elapsedMs =
    context.commandId === commandId
      ? context.elapsedMs
      : Math.max(0, Date.parse(context.at) - Date.parse(at));
  const events = decide(state, settlement, { ...context, commandId, elapsedMs });
  return events.length === 0 ? [] : [stepOf(session, events, caller.envelope, context.at)];
}

/** It outlives the purge, so it says nothing of the session or of who asked. */
export function stepOfPurge(session: Session, type: 'SessionErased' | 'SessionExpired', at: string): Step {
  const append = appendOf(session, [{ type, data: {} }], { commandId: uuid() }, 0, at);
  return { append, session: apply(session, append) };
}

function stepOf(session: Session, events: readonly ConversationEvent[], origin: Origin, at: string): Step {
  const state = fold(session.state, events, at);
  const append = appendOf(session, events, origin, state.turn, at);
  return { append, session: advance(session, append, state) };
}

function appendOf(
  { id, state }: Session,
  events: readonly ConversationEvent[],
  { commandId, traceparent, idempotency }: Origin,
  turn: number,
  at: string,
): RecordedAppend {
  const envelope = { schemaVersion: SCHEMA_VERSION, commandId, turn, at, traceparent, idempotency };
  const identified = events.map(({ type, data }) => ({ id: uuid(), type, data }) as IdentifiedEvent);
  return recordedAppend(id, state.revision + 1, envelope, identified);
}
