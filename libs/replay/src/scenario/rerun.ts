import type { Policy, Write } from '@whichone/contract';
import {
  type CallResult,
  type Command,
  type Context,
  decide,
  fold,
  initialState,
  InvalidCommand,
  settlementBefore,
  type State,
} from '@whichone/conversation';
import { asksTheSame, type Entry } from '../journal.js';

const NEVER_ASKED: CallResult = { kind: 'need_more_info', durationMs: 0 };

/**
 * The session as it would have gone under another policy. Unlike in a replay, each turn follows from the new
 * outcome of the last, as it does when a scenario runs. A write that no longer fits is left out.
 */
export async function* rerun(journal: AsyncIterable<Entry>, policy: Partial<Policy>): AsyncGenerator<Entry> {
  let state = initialState;
  for await (const recorded of journal) {
    if (recorded.before.defaultsHash === null) state = initialState;
    const entries = entriesFor(recorded, state, policy);
    state = entries.at(-1)?.after ?? state;
    yield* entries;
  }
}

function entriesFor({ command, context, after }: Entry, start: State, policy: Partial<Policy>): Entry[] {
  const entries: Entry[] = [];
  const state = (): State => entries.at(-1)?.after ?? start;
  const run = (next: Command | undefined): void => {
    if (next) entries.push(entryOf(state(), next, context));
  };

  if (command.type === 'settleCall') {
    run(settling(start, command.body.result));
    return entries;
  }
  const isFirst = start.defaultsHash === null;
  if (isFirst && command.type !== 'configure') run({ type: 'configure', body: { policy } });
  const write =
    command.type === 'configure' && (isFirst || command.body.policy) ? under(policy, command) : command;
  try {
    run(settlementBefore(state(), write, context));
    run(write);
  } catch (error) {
    if (!(error instanceof InvalidCommand)) throw error;
  }
  const { call } = state();
  if (call && !(after.call && asksTheSame(call, after.call))) run(settling(state(), NEVER_ASKED));
  return entries;
}

function entryOf(before: State, command: Command, context: Context): Entry {
  const events = decide(before, command, context);
  return { before, command, context, events, after: fold(before, events, context.at) };
}

function settling({ call }: State, result: CallResult): Command | undefined {
  return call ? { type: 'settleCall', body: { callId: call.callId, result } } : undefined;
}

function under(policy: Partial<Policy>, { body }: Extract<Write, { type: 'configure' }>): Write {
  return { type: 'configure', body: { ...body, policy: { ...body.policy, ...policy } } };
}
