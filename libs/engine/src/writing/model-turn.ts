import type { ModelCall } from '@whichone/contract';
import { type CallResult, findEvent, modelRequestOf } from '@whichone/conversation';
import { purgedMeanwhile } from '../errors.js';
import { apply, type Session } from '../loading/session.js';
import type { LiveFeed } from '../log/live-feed.js';
import type { RecordedEvent } from '../log/recorded.js';
import type { GroundingModel } from '../ports/index.js';
import { sleep } from '../time.js';
import { type Turn, turnOf } from './turn.js';

/** How long after the deadline the caller may still be appending its time-out. */
const GRACE_MS = 500;

/** An utterance between its two appends. */
export interface OpenTurn {
  readonly session: Session;
  readonly call: ModelCall;
  readonly events: readonly RecordedEvent[];
}

/** Gets a result for the open call, and is told when none is needed any more. */
export type Resolver = (signal: AbortSignal) => Promise<CallResult>;

/** For the request that made the first append, and no other. */
export function asking(model: GroundingModel, { session, events }: OpenTurn): Resolver {
  const { candidates, clarifier, earlierText } = modelRequestOf(session.state);
  const text = earlierText ?? findEvent(events, 'UtteranceReceived')?.text ?? '';
  return (signal) => model.choose({ text, candidates, clarifier }, signal);
}

/** For a retry, which cannot know whether the caller is alive until the deadline has passed. */
export function outwaiting({ call }: OpenTurn, now: number): Resolver {
  const remainingMs = Math.max(0, Date.parse(call.deadline) + GRACE_MS - now);
  return (signal) => sleep(remainingMs, signal).then(() => ({ kind: 'abandoned', overtaken: false }));
}

/**
 * Waits, holding no lock, for the turn's second append. Our own result and any write that overtakes the call,
 * on any replica, race to make it. The log says who won, and a call that lost is aborted.
 */
export async function finishTurn(
  feed: LiveFeed,
  turn: OpenTurn,
  resolve: Resolver,
  settle: (result: CallResult) => Promise<unknown>,
): Promise<Turn> {
  const over = new AbortController();
  const { signal } = over;
  resolve(signal)
    .then((result) => signal.aborted || settle(result))
    .catch((error: unknown) => over.abort(error));

  let { session } = turn;
  try {
    for await (const append of feed.follow(session.id, session.state.revision, signal)) {
      session = apply(session, append);
      if (append.envelope.commandId === turn.call.callId)
        return turnOf(session, [...turn.events, ...append.events]);
      if (!session.state.call) throw purgedMeanwhile(session.id, session.state.isErased);
    }
    throw signal.reason;
  } finally {
    over.abort();
  }
}
