import { fileWith, whichone } from '../cli/whichone.js';
import { EventStoreDbDouble } from '../support/eventstoredb.js';
import { describeWithPostgres } from '../support/postgres.js';
import { type Service, startService } from '../support/service.js';

jest.setTimeout(240_000);

/** Longer than a page of the log. */
const TURNS = 70;

const say = (service: Service, turn: number) =>
  service.ok('POST', '/v1/sessions/s/utterances', { text: 'second' }, { 'idempotency-key': `k${turn}` });

let events: string;
let lastTurn: object;

beforeAll(async () => {
  const source = await startService();
  const options = ['Red', 'Green'].map((label) => ({ id: label, label }));
  await source.ok('POST', '/v1/sessions/s/options', { options });
  for (let turn = 1; turn <= TURNS; turn++) lastTurn = await say(source, turn);
  events = (await source.call('GET', '/v1/sessions/s/export?as=events')).text;
  await source.stop();
});

async function movesThereAndWorksBesideAServer(url: string) {
  const target = await startService({ args: ['--store', url] });
  const there = (...args: string[]) => whichone([...args, '--store', url]);

  expect(await there('import', fileWith(events))).toMatchObject({ code: 0 });
  expect(await say(target, TURNS)).toEqual(lastTurn);
  expect((await there('export', 's', '--as', 'events')).stdout).toBe(events);
  expect((await there('replay', '--all')).stdout).toBe(
    `Replayed ${TURNS} turns in 1 session: no differences.\n`,
  );
  expect((await there('show', 's')).stdout).toContain(`turn ${TURNS}\n`);

  await target.call('DELETE', '/v1/sessions/s');
  expect(await there('import', fileWith(events))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('erased'),
  });
  expect((await there('replay', '--all')).stdout).toContain('0 turns in 0 sessions');
  await target.stop();
}

describeWithPostgres('on PostgreSQL', (postgres) => {
  test('a session moves there, and every command works beside a server', async () =>
    movesThereAndWorksBesideAServer(await postgres.createDatabase()));
});

describe('on the double of EventStoreDB', () => {
  const double = new EventStoreDbDouble();
  beforeAll(() => double.start());
  afterAll(() => double.stop());

  test('a session moves there, and every command works beside a server', () =>
    movesThereAndWorksBesideAServer(double.url));
});
