// A session in process and a session of the service, given the same calls.
import { readFileSync } from 'node:fs';
import { createWhichone, ProblemError, type Session, WhichoneClient } from '@whichone/core';
import { SourceDocument } from '@whichone/files';
import { needsDirection, onSession, parseScenarios, playScenario } from '@whichone/scenarios';
import { startService } from '../support/service.js';

const options = [
  { id: 't', label: 'Tea', payload: { price: 3 } },
  { id: 'c', label: 'Coffee', confirm: true },
];
const TRACE = '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01';

let client: WhichoneClient;
const local = createWhichone();

beforeAll(async () => {
  client = new WhichoneClient({ url: (await startService()).url, retries: 0 });
});
afterAll(() => local.close());

const all = async (items: AsyncIterable<unknown>) => {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
};

/** All that may differ: ids, times, durations, and in an export the keys that the client makes up for its resends. */
const blurred = (value: unknown) =>
  JSON.parse(
    JSON.stringify(value ?? null)
      .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{32}(?=\\")/g, 'ID')
      .replace(/,\\"idempotency\\":\{\\"key\\":\\"ID\\",[^}]*\}/g, '')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME')
      .replace(/ *- \{ wait: [^}]*\}\\n/g, '')
      .replace(/(elapsedMs\\?":)[\d.]+/g, '$10'),
  );

async function onBoth(id: string, calls: ((session: Session) => Promise<unknown>)[]) {
  const play = async (session: Session) => {
    const results = [];
    for (const call of calls) {
      const refusal = (error) => (error instanceof ProblemError ? error.problem : Promise.reject(error));
      results.push(blurred(await call(session).catch(refusal)));
    }
    return results;
  };
  const results = await play(local.session(id));
  expect(results).toEqual(await play(client.session(id)));
  return results;
}

it('has every method of the client', () => {
  const methodsOf = (session: Session) => Object.getOwnPropertyNames(Object.getPrototypeOf(session)).sort();
  expect(methodsOf(local.session('s'))).toEqual(methodsOf(client.session('s')));
});

it('gives the same turns, states, events, replays and exports', async () => {
  const results = await onBoth('whatsapp:+1555/50% off', [
    (s) => s.configure({ userId: 'u1', tags: { a: 'b' } }),
    (s) => s.configure({ userId: 'u1', tags: undefined }),
    (s) => s.changeTags({ a: null, c: 'd' }),
    (s) => s.showOptions({ listId: 'drinks', options }, { traceparent: TRACE }),
    (s) => s.say('the first one', { idempotencyKey: 'k', traceparent: 'nonsense' }),
    (s) => s.say('the first one', { idempotencyKey: 'k' }),
    (s) => s.say({ text: 'coffee', messageId: 'm1' }),
    (s) => s.click({ listId: 'drinks', optionId: 'c' }),
    (s) => s.setScreen({ widgets: [{ id: 'w', label: 'Recent', options }] }),
    (s) => s.recordReply({ text: 'Brewing.' }),
    (s) => s.giveFeedback({ turn: 1, verdict: 'right' }),
    (s) => s.reset(),
    (s) => s.replay({ softActiveTurns: 0 }),
    (s) => s.export('scenario'),
    (s) => s.export('events'),
    (s) => s.reportAction({ actionId: 'a', status: 'running' }),
    (s) => s.state(),
    (s) => s.state({ at: 4 }),
    (s) => all(s.events({ after: 2, limit: 3 })),
    async (s) => {
      const followed = all(s.follow({ after: 5, onConnection: () => void s.erase() }));
      return (await followed).at(-1);
    },
  ]);

  expect(results.filter((result) => result.status)).toEqual([]);
  expect(results[4].outcome).toMatchObject({ kind: 'select', option: options[0] });
  expect(results.at(-1).type).toBe('SessionErased');
});

it('gives the same errors', async () => {
  const large = Array.from({ length: 6 }, (_, n) => ({
    id: `${n}`,
    label: 'a',
    description: 'é'.repeat(50_000),
  }));
  const results = await onBoth('errors', [
    (s) => s.state(),
    (s) => all(s.follow()),
    (s) => s.replay(),
    (s) => s.say(' '),
    (s) => s.say({ txt: 'hello' }),
    (s) => s.showOptions({ options: [] }),
    (s) => s.showOptions({ options: [options[0], options[0]] }),
    (s) => s.configure({ policy: { afterStop: 'explode' } }),
    (s) => s.showOptions({ options: large }),
    (s) => s.say('hello', { idempotencyKey: 'k'.repeat(256) }),
    (s) => s.say('hello', { idempotencyKey: 'k' }).then(() => s.say('goodbye', { idempotencyKey: 'k' })),
    (s) => s.giveFeedback({ turn: 9, verdict: 'wrong' }),
    (s) => s.state({ at: 99 }),
    (s) => all(s.events({ limit: 0 })),
    (s) => s.export('pdf'),
    (s) => s.erase().then(() => s.erase().then(() => s.say('hello'))),
  ]);
  const badId = await onBoth('line\nbreak', [(s) => s.say('hello')]);

  expect([...results, ...badId].map(({ status }) => status)).toEqual([
    404, 404, 404, 400, 400, 400, 400, 400, 413, 400, 422, 400, 400, 400, 400, 410, 400,
  ]);
});

it('plays the same scenarios', async () => {
  const file = 'test/scenarios/interrupt-and-resume.yaml';
  const scenarios = parseScenarios(new SourceDocument(file, readFileSync(file, 'utf8')));
  const playable = scenarios.filter((scenario) => !needsDirection(scenario));
  expect(playable.length).toBeGreaterThan(10);

  for (const [index, scenario] of playable.entries())
    expect(await playScenario(scenario, onSession(client.session(`scenario-${index}`)))).toBeUndefined();
});
