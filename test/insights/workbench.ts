// The read models in this process, on a real store in a temporary folder.
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_SETTINGS, type Configuration, configure } from '@whichone/conversation';
import { openEventStore } from '@whichone/stores';
import { Insights } from '@whichone/insights';
import { recordedAppend, SessionLog, Sessions } from '@whichone/engine';
import { HeldModel } from '../support/held-model.js';
import { eventually, tempFolder } from '../support/service.js';

export const COLOURS = ['Red', 'Green', 'Blue'];
export const optionsOf = (labels: string[]) => labels.map((label) => ({ id: label.toLowerCase(), label }));

const open = new Set<() => Promise<void>>();
afterEach(() => Promise.all([...open].map((close) => close())));

export type Workbench = Awaited<ReturnType<typeof workbench>>;

export async function workbench({
  folder = tempFolder(),
  config = {} as Configuration,
  withModel = false,
} = {}) {
  const store = await openEventStore({ data: folder });
  const log = new SessionLog(store);
  const model = new HeldModel();
  const clock = { now: undefined as number | undefined };
  const sessions = new Sessions(log, {
    settings: configure(BUILT_IN_SETTINGS, config),
    now: () => clock.now ?? Date.now(),
    ...(withModel && { model }),
  });
  const problems: string[] = [];
  const fresh: string[] = [];
  const start = () =>
    new Insights(log, folder, {
      onProblem: (problem) => problems.push(problem),
      onFresh: (appends) => fresh.push(...appends.map(({ sessionId }) => sessionId)),
    });
  let insights = start();

  async function close() {
    open.delete(close);
    await insights.close();
    await sessions.close();
    await store.close();
  }
  open.add(close);

  const write = (id: string, type, body) => sessions.write(id, { type, body });

  /** Resolves once all that has been written is counted. */
  async function status() {
    const asked = Date.now();
    return eventually(async () => {
      const found = await insights.status();
      return found.totals && !found.problem && found.asOf >= asked ? found : undefined;
    });
  }

  return {
    ...{ folder, log, sessions, model, clock, problems, fresh, write, status, close },
    get insights() {
      return insights;
    },
    say: (id: string, text: string, more = {}) => write(id, 'say', { text, ...more }),
    show: (id: string, labels = COLOURS) => write(id, 'showOptions', { options: optionsOf(labels) }),
    /** The answer once it is current, without the fields that tell the time. */
    async ask(topic, query = {}, reach = 'every space') {
      await status();
      const { asOf, lagMs, ...answer } = await insights.ask(topic, reach, query);
      return answer;
    },
    async restart(meanwhile = async () => {}) {
      await insights.close();
      await meanwhile();
      insights = start();
    },
  };
}

/** Appends events as they are given, as the session's next write. */
export async function recordEvents({ log, clock }: Workbench, key, events, beginsTurn = false) {
  const head = await log.head(key);
  const [last] = await log.read(key, head - 1, 1);
  const envelope = {
    schemaVersion: 1,
    commandId: randomUUID(),
    turn: last.envelope.turn + Number(beginsTurn),
    at: new Date(clock.now ?? Date.now()).toISOString(),
  };
  await log.append(
    recordedAppend(
      key,
      head + 1,
      envelope,
      events.map((event) => ({ id: randomUUID(), ...event })),
    ),
  );
}

/**
 * Records a turn that went just so, whatever today's rules would make of it. The session must exist.
 *
 * @param stretches of the text, by their role
 * @param completed in place of the usual data of `TurnCompleted`, which is that of a question
 */
export function recordTurn(
  bench: Workbench,
  key,
  text: string,
  stretches,
  { locale, events = [], ...completed } = {},
) {
  const words =
    stretches &&
    Object.entries(stretches).map(([role, stretch]) => [
      text.indexOf(stretch),
      text.indexOf(stretch) + stretch.length,
      role,
    ]);
  const outcome = { kind: 'ask', reason: 'which_option' };
  const usual = {
    outcome,
    reply: null,
    rule: 'recorded',
    rulesVersion: 1,
    elapsedMs: 1,
    modelAvailable: false,
    competing: [],
  };
  const turn = [
    { type: 'UtteranceReceived', data: { text, locale } },
    ...events,
    { type: 'TurnCompleted', data: { ...usual, words, ...completed } },
  ];
  return recordEvents(bench, key, turn, true);
}

/** Follows the cursor to the end. */
export async function everything(
  bench: Pick<Workbench, 'ask'>,
  topic: 'turns' | 'sessions' | 'lists' | 'review',
  query = {},
  reach?,
) {
  const found = [];
  let cursor;
  do {
    const page = await bench.ask(topic, { limit: 1000, ...query, cursor }, reach);
    found.push(...(page[topic] ?? page.turns));
    cursor = page.nextCursor;
  } while (cursor);
  return found;
}

/** What `pattern` matches in the bytes of a folder's files, whatever the case. */
export function onDisk(folder: string, pattern: RegExp, prefix = '') {
  const bytes = (name: string) => {
    try {
      return readFileSync(join(folder, name), 'latin1');
    } catch (error) {
      if (error.code === 'ENOENT') return '';
      throw error;
    }
  };
  return new Set(
    readdirSync(folder)
      .filter((name) => name.startsWith(prefix))
      .flatMap((name) => bytes(name).toLowerCase().match(pattern) ?? []),
  );
}
