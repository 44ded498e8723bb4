// The read models in this process, on a real store in a temporary folder.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_SETTINGS, type Configuration, configure } from '@whichone/conversation';
import { openEventStore } from '@whichone/stores';
import { Insights } from '@whichone/insights';
import { SessionLog, Sessions } from '@whichone/engine';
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
    async ask(topic, query = {}) {
      await status();
      const { asOf, lagMs, ...answer } = await insights.ask(topic, query);
      return answer;
    },
    async restart(meanwhile = async () => {}) {
      await insights.close();
      await meanwhile();
      insights = start();
    },
  };
}

/** Follows the cursor to the end. */
export async function everything(bench: Pick<Workbench, 'ask'>, topic: 'turns' | 'sessions', query = {}) {
  const found = [];
  let cursor;
  do {
    const page = await bench.ask(topic, { limit: 1000, ...query, cursor });
    found.push(...page[topic]);
    cursor = page.nextCursor;
  } while (cursor);
  return found;
}

/** What `pattern` matches in the bytes of a folder's files, whatever the case. */
export function onDisk(folder: string, pattern: RegExp) {
  const bytes = (name: string) => {
    try {
      return readFileSync(join(folder, name), 'latin1');
    } catch (error) {
      if (error.code === 'ENOENT') return '';
      throw error;
    }
  };
  return new Set(readdirSync(folder).flatMap((name) => bytes(name).toLowerCase().match(pattern) ?? []));
}
