import { BUILT_IN_SETTINGS, type CallResult, InvalidCommand, type Write } from '@whichone/conversation';
import { type SessionLog, Sessions, type Turn } from '@whichone/engine';
import type { Languages } from '@whichone/language';
import fc from 'fast-check';
import { HeldModel } from './held-model.js';

export interface Move {
  readonly write: Write;
  readonly keyed: boolean;
  /** The time that passes before it. */
  readonly afterMs: number;
  /** What the model does if this move calls it. On `hang`, the next move is made while it is still thinking. */
  readonly model: CallResult | 'hang';
}

const LABELS = [
  'Quarterly Report',
  'Travel Budget',
  'Hiring Plan',
  'Links Panel D',
  'Links Panel E',
  'Grade 5',
  'Größe',
];
const WIDGETS = ['Recent', 'Shared'];
/** Stands for the id of the latest pills. */
const LATEST = 'latest';

export const RETURN_CUES = ['back to the options', 'go back', 'back to the options, the second one'];

const message = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.constantFrom('first', 'the second one', '2', 'option 3', 'last', '9', 'first in Recent'),
  },
  { weight: 3, arbitrary: fc.constantFrom(...LABELS, 'travel', 'links', 'not hiring plan', 'hirring plan') },
  { weight: 4, arbitrary: fc.constantFrom('the one about recruiting', 'open the one with the charts again') },
  {
    weight: 3,
    arbitrary: fc.constantFrom('stop', 'cancel this', 'never mind', 'start over', 'none of these'),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom('yes', 'no', 'the other one', 'not that', 'hmm', 'asdfgh', ...WIDGETS),
  },
  { weight: 2, arbitrary: fc.constantFrom(...RETURN_CUES) },
  {
    weight: 3,
    arbitrary: fc.constantFrom('open links', 'open travel budget', 'open it', 'do that again', 'fix it'),
  },
  { weight: 2, arbitrary: fc.constantFrom('will it rain in Oslo tomorrow?', 'what is the hiring plan?') },
  fc.string({ unit: 'binary', maxLength: 12 }).map((text) => `x\0${text}\ud83d`),
);

const idOf = (label: string) => label.toLowerCase().replaceAll(' ', '-');
const optionId = fc.constantFrom(...LABELS.map(idOf));
const rarely = <T>(arbitrary: fc.Arbitrary<T>) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, arbitrary);

const options = fc.uniqueArray(
  fc
    .record({
      label: fc.constantFrom(...LABELS),
      confirm: rarely(fc.constant(true)),
      payload: rarely(fc.nat()),
    })
    .map((option) => ({ id: idOf(option.label), ...option })),
  { minLength: 1, maxLength: 5, selector: ({ id }) => id },
);

const screen = fc.record({
  widgets: fc.uniqueArray(
    fc
      .record({ id: fc.constantFrom(...WIDGETS), options })
      .map((widget) => ({ label: widget.id, ...widget })),
    { maxLength: 2, selector: ({ id }) => id },
  ),
  activeWidgetId: rarely(fc.constantFrom(null, ...WIDGETS)),
});

const policy = fc.record(
  {
    pausedOrdinals: fc.constantFrom('always', 'grace'),
    pausedTurns: fc.constantFrom(null, 1, 3),
    afterStop: fc.constantFrom('close', 'discard'),
    softActiveTurns: fc.constantFrom(null, 0, 2),
  },
  { requiredKeys: [] },
);

const kind = (weight: number, type: Write['type'], fields: Record<string, fc.Arbitrary<unknown>>) => ({
  weight,
  // As over HTTP, so that no key holds `undefined`.
  arbitrary: fc.record(fields).map((body) => JSON.parse(JSON.stringify({ type, body })) as Write),
});

const write = fc.oneof(
  kind(24, 'say', {
    text: message,
    screen: rarely(rarely(screen)),
    handled: rarely(rarely(fc.constant(true))),
    seenListId: rarely(fc.constantFrom(LATEST, 'l1')),
  }),
  kind(7, 'showOptions', {
    listId: rarely(fc.constantFrom('l1', 'l2')),
    prompt: rarely(fc.constant('Pick one')),
    options,
  }),
  kind(2, 'click', { listId: fc.constantFrom(LATEST, 'l1', ...WIDGETS), optionId }),
  kind(3, 'setScreen', {
    widgets: screen.map(({ widgets }) => widgets),
    activeWidgetId: screen.map((s) => s.activeWidgetId),
  }),
  kind(3, 'configure', {
    policy: fc.option(policy, { nil: undefined }),
    catalog: fc.option(options, { nil: undefined }),
    userId: rarely(fc.constantFrom('u1', 'u2')),
    tags: rarely(fc.constantFrom({ tenant: 'a' }, { tenant: 'b' })),
  }),
  kind(2, 'reportAction', {
    actionId: fc.constantFrom('a1', 'a2'),
    status: fc.constantFrom('running', 'running', 'done', 'failed', 'cancelled'),
    capability: fc.constantFrom('open', undefined),
    target: fc.constantFrom({ id: 'dashboard', label: 'Dashboard' }, undefined),
  }),
  kind(2, 'recordReply', {
    text: fc.constantFrom('Done.', '1. Oslo\n2. Bergen'),
    asks: rarely(fc.constant(true)),
  }),
  kind(1, 'giveFeedback', {
    turn: fc.integer({ min: 1, max: 8 }),
    verdict: fc.constantFrom('right', 'wrong'),
  }),
  kind(1, 'reset', {}),
);

const usage = { durationMs: 120, inputTokens: 50, outputTokens: 5 };

const move: fc.Arbitrary<Move> = fc.record({
  write,
  keyed: fc.boolean(),
  afterMs: fc.constantFrom(0, 300, 300, 5000, 11 * 60_000),
  model: fc.constantFrom<Move['model']>(
    { kind: 'selected', index: 0, ...usage },
    { kind: 'selected', index: 1, ...usage },
    { kind: 'need_more_info', ...usage },
    { kind: 'timed_out', durationMs: 2000 },
    { kind: 'failed', cause: 'server_error', durationMs: 8 },
    'hang',
    'hang',
  ),
});

/** Every kind of write, with model calls that answer, fail, are overtaken or are outlived, and time between. */
export const conversations: fc.Arbitrary<Move[]> = fc.array(move, {
  minLength: 1,
  maxLength: 50,
  size: 'max',
});

export interface Played {
  readonly write: Write;
  readonly idempotencyKey: string | undefined;
  readonly turn: Turn;
}

export interface PlayOptions {
  readonly withModel?: boolean;
  readonly languages?: Languages;
  readonly startAt?: number;
  /** Runs at the end, while the `Sessions` that played is still open. */
  readonly inspect?: (sessions: Sessions, played: Played[]) => Promise<void>;
}

/** Plays a conversation into the log on a clock of its own. Writes that the session refuses are left out. */
export async function play(
  log: SessionLog,
  sessionId: string,
  conversation: readonly Move[],
  { withModel = true, languages, startAt = Date.UTC(2026, 0, 28), inspect }: PlayOptions = {},
): Promise<Played[]> {
  let now = startAt;
  let latestListId = 'l1';
  const model = new HeldModel();
  const sessions = new Sessions(log, {
    settings: BUILT_IN_SETTINGS,
    languages,
    now: () => now,
    ...(withModel && { model }),
  });

  const answers: Promise<Played | undefined>[] = [];
  for (const [index, move] of conversation.entries()) {
    now += move.afterMs;
    const write = JSON.parse(JSON.stringify(move.write), (_, value) =>
      value === LATEST ? latestListId : value,
    );
    const idempotencyKey = move.keyed ? `key-${index}` : undefined;
    const called = model.nextCall();
    const answer = sessions.write(sessionId, write, { idempotencyKey }).then(
      (turn) => ({ write, idempotencyKey, turn }),
      (error) => (error instanceof InvalidCommand ? undefined : Promise.reject(error)),
    );
    answers.push(answer);

    const call = await Promise.race([called, answer.then(() => undefined)]);
    if (call && move.model === 'hang') continue;
    if (move.model !== 'hang') call?.answer(move.model);
    latestListId = (await answer)?.turn.pills?.listId ?? latestListId;
  }
  model.calls.at(-1)?.answer({ kind: 'timed_out', durationMs: 2000 });

  const played = (await Promise.all(answers)).filter((answer) => answer !== undefined);
  try {
    await inspect?.(sessions, played);
  } finally {
    await sessions.close();
  }
  return played;
}
