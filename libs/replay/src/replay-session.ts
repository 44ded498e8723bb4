import type { ConversationEvent, Policy } from '@whichone/contract';
import { answerOf, decide, findEvent, InvalidCommand, type State } from '@whichone/conversation';
import type { Languages } from '@whichone/language';
import type { Decision, ReplayedTurn } from './difference.js';
import { asksTheSame, type Entry, journalOf } from './journal.js';
import type { StoredSession } from './stored-session.js';

export interface ReplayOptions {
  /** These keys replace those of each session's own policy. */
  readonly policy?: Partial<Policy>;
  /** Only the turns from this time on, in milliseconds since the epoch. */
  readonly from?: number;
  /** Only the turns before this time. */
  readonly to?: number;
  /** In place of those that each session was opened with. */
  readonly languages?: Languages;
}

type Redecided = readonly ConversationEvent[] | InvalidCommand;

/**
 * Decides each turn again from the state that was recorded before it, so that one difference does not cause
 * the next. A turn that is still waiting for the model has no outcome to compare, and is left out.
 */
export async function* replaySession(
  session: StoredSession,
  { policy, from = -Infinity, to = Infinity, languages }: ReplayOptions,
): AsyncGenerator<ReplayedTurn, void> {
  let open: { readonly text: string; redecided: Redecided } | undefined;

  for await (const entry of journalOf(session, languages)) {
    const { before, command, context, events, after } = entry;
    if (command.type === 'say' || command.type === 'click') {
      const at = Date.parse(context.at);
      if (at < from || at >= to) continue;
      const text = command.type === 'say' ? command.body.text : command.body.optionId;
      open = { text, redecided: redecide(entry, before, policy) };
    } else if (command.type === 'settleCall' && open) {
      const call = !(open.redecided instanceof Error) && findEvent(open.redecided, 'GroundingLlmCalled');
      if (call && before.call && asksTheSame(call, before.call)) {
        open.redecided = redecide(
          entry,
          { ...before, call: { ...call, callId: before.call.callId } },
          policy,
        );
      }
    }
    if (!open || after.call) continue;

    const [recorded, replayed] = [decisionOf(events), decisionOf(open.redecided)];
    yield {
      sessionId: session.sessionId,
      ...(session.tenant !== null && { tenant: session.tenant }),
      turn: after.turn,
      text: open.text,
      recorded,
      replayed,
    };
    open = undefined;
  }
}

function redecide({ command, context }: Entry, state: State, policy: ReplayOptions['policy']): Redecided {
  const { configuration } = state;
  const tried = policy && { ...configuration, policy: { ...configuration.policy, ...policy } };
  try {
    return decide(tried ? { ...state, configuration: tried } : state, command, context);
  } catch (error) {
    if (error instanceof InvalidCommand) return error;
    throw error;
  }
}

function decisionOf(events: Redecided): Decision {
  if (events instanceof Error)
    return { outcome: { kind: 'refused' }, rule: 'refused', reply: events.message };
  if (findEvent(events, 'TurnCompleted')) return answerOf(events);
  return { outcome: { kind: 'needs_model' }, rule: 'needs_model', reply: null };
}
