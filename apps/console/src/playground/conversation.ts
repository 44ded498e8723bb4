// The playground's conversation. It lives outside any component, so it goes on while another page is shown.
import { queryOptions } from '@tanstack/react-query';
import { ConnectionError, type RunningAction, type SessionState } from '@whichone/client';
import { SLOW_ACTION } from '@whichone/demo';
import { sessionClient, type SessionRef, statusOf } from '../api/access.js';
import { noticeRefusedKey, queryClient } from '../api/query-client.js';
import { keyOf } from '../api/session-queries.js';
import { Store } from '../api/store.js';
import { type Excerpt, excerptsOf } from '../conversation/excerpt.js';
import { DemoHost } from './demo-host.js';
import type { Errand } from './errands.js';
import { Outbox, randomName } from './outbox.js';
import { progressAfter, readyFor } from './progress.js';
import { TOURS } from './tours.js';

/** `null` until the first errand: a mere visit leaves no session behind. */
export const session = Store.inTab<SessionRef | null>('playground.session', null);
/** Where the next session will start. */
const tenant = Store.inTab<string | null>('playground.tenant', null);
export const progress = Store.inTab('playground.tour', readyFor(TOURS[0].name));
export const draft = Store.inTab('playground.draft', '');
export const outbox = new Outbox((errand) =>
  run(errand).catch((error: unknown) => {
    noticeRefusedKey(error);
    if (statusOf(error) === 410) forgetSession();
    if (error instanceof ConnectionError) mayHaveRestarted = true;
    throw error;
  }),
);

/** A service that comes back may have other data, as `whichone demo` always does. */
let mayHaveRestarted = false;

export interface View extends Excerpt {
  readonly session: SessionRef;
  readonly state: SessionState;
}

const readers = new WeakMap<SessionRef, ReturnType<typeof excerptsOf>>();

/** The state and the transcript are read together, so that they never disagree on screen. */
export function viewOf(current: SessionRef): ReturnType<typeof queryOptions<View>> {
  return queryOptions<View>({
    queryKey: keyOf(current, 'playground'),
    // It takes no signal, so that leaving the page does not fail an errand that waits for it.
    async queryFn() {
      const state = await sessionClient(current).state();
      const read = readers.get(current) ?? excerptsOf(current);
      readers.set(current, read);
      finishInTime(state.running);
      return { session: current, state, ...(await read(state, undefined)) };
    },
  });
}

export function forgetSession(): void {
  session.set(null);
  progress.set(readyFor(progress.get().tour));
  finishInTime([]);
}

export function startAfresh(): void {
  outbox.clear();
  forgetSession();
}

/** Sends what was on its way before a reload, or before the key was changed. Another tenant gets a new session. */
export function resumeIn(shown: string | null): void {
  if (shown !== tenant.get()) startAfresh();
  tenant.set(shown);
  outbox.resume();
}

async function run(errand: Errand): Promise<void> {
  if (mayHaveRestarted) await forgetIfGone();
  const current = session.get() ?? (await start());
  const outcome = await new DemoHost(sessionClient(current)).run(errand);
  const view = viewOf(current);
  await queryClient.cancelQueries(view);
  const { state } = await queryClient.query(view);
  if (session.get() !== current) return;
  progress.set(progressAfter(progress.get(), errand.intent, { ...outcome, list: state.list?.status }));
}

/** A message would begin a session under the old id, without the workspace. */
async function forgetIfGone(): Promise<void> {
  const current = session.get();
  try {
    if (current) await sessionClient(current).state();
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    forgetSession();
  }
  mayHaveRestarted = false;
}

async function start(): Promise<SessionRef> {
  const started = { tenant: tenant.get(), sessionId: `playground-${randomName()}` };
  await new DemoHost(sessionClient(started)).start();
  session.set(started);
  return started;
}

let timers: ReturnType<typeof setTimeout>[] = [];

/** Counts from when the service heard of each action, so that one which outlasts a reload still ends. */
function finishInTime(running: readonly RunningAction[]): void {
  const { durationMs } = SLOW_ACTION;
  timers.forEach(clearTimeout);
  timers = running.map(({ actionId, reportedAt }) => {
    const left = Math.min(durationMs, Date.parse(reportedAt) + durationMs - Date.now());
    return setTimeout(() => outbox.add({ type: 'finishAction', actionId }), left);
  });
}
