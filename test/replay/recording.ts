import { BUILT_IN_SETTINGS, configure, type Configuration, type Write } from '@whichone/conversation';
import { openMemoryStore } from '@whichone/stores';
import { SourceDocument } from '@whichone/files';
import { exportScenario, openSession, Replay, type ReplayOptions } from '@whichone/replay';
import { parseScenarios, runScenario } from '@whichone/scenarios';
import { SessionLog, Sessions } from '@whichone/engine';

export async function withMemoryLog<T>(use: (log: SessionLog) => Promise<T>) {
  const store = await openMemoryStore();
  try {
    return await use(new SessionLog(store));
  } finally {
    await store.close();
  }
}

export async function collect<T>(items: AsyncIterable<T>) {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export const show = (...labels: string[]): Write => ({
  type: 'showOptions',
  body: { options: labels.map((label) => ({ id: label, label })) },
});

const WORKSPACE = { catalog: [{ id: 'recent', label: 'Recent' }] };

/** A string is something that the user says. A model, if there is one, always picks the second candidate. */
export async function record(
  log: SessionLog,
  id: string,
  writes: (string | Write)[],
  { defaults = WORKSPACE as Configuration, withModel = false, at = Date.UTC(2026, 0, 28) } = {},
) {
  const model = {
    profile: { provider: 'test', name: 'test', promptVersion: 1, timeoutMs: 2000 },
    choose: async () => ({ kind: 'selected', index: 1, durationMs: 5 }) as const,
  };
  const settings = configure(BUILT_IN_SETTINGS, defaults);
  const sessions = new Sessions(log, { settings, now: () => at, ...(withModel && { model }) });
  for (const write of writes) {
    await sessions.write(id, typeof write === 'string' ? { type: 'say', body: { text: write } } : write);
  }
  await sessions.close();
}

export async function replayed(log: SessionLog, id: string, options?: ReplayOptions) {
  const replay = new Replay(options);
  const differences = await collect(replay.differencesIn(await openSession(log, id)));
  return { ...replay.totals, differences };
}

export async function scenarioOf(log: SessionLog, id: string, policy?: ReplayOptions['policy']) {
  return (await collect(exportScenario(await openSession(log, id), policy))).join('');
}

/** As saved to a file, which is where a lone surrogate would be lost. */
export function failureOf(scenarioText: string) {
  const [scenario] = parseScenarios(new SourceDocument('exported', Buffer.from(scenarioText).toString()));
  return runScenario(scenario);
}
