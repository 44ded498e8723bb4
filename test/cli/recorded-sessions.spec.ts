import { type Service, startService, tempFolder } from '../support/service.js';
import { expectRefusal, fileWith, whichone } from './whichone.js';

const GRACE = { pausedOrdinals: 'grace' };
const HOSTILE = 'hi \u001b[2J\u009b\r\n  outcome  forged \u202e';

let service: Service;
let data: string[];

beforeAll(async () => {
  const config = fileWith('catalog: [{ id: 007, label: Recent }]');
  service = await startService({ args: ['--config', config] });
  data = ['--data', service.data];
  for (const id of ['a', 'b', 'erased']) {
    const options = ['Red', 'Green'].map((label) => ({ id: label, label }));
    await service.ok('POST', `/v1/sessions/${id}/options`, { listId: 'colours', options });
    for (const text of ['open recent', 'open recent', 'second', HOSTILE]) {
      await service.ok('POST', `/v1/sessions/${id}/utterances`, { text });
    }
  }
  await service.call('DELETE', '/v1/sessions/erased');
});

test('show gives the reasons, and lets no text command the terminal or pose as a line', async () => {
  const { code, stdout } = await whichone(['show', 'a'], { env: { WHICHONE_DATA: service.data } });
  expect(code).toBe(0);
  expect(stdout).toContain('  list     colours paused (interrupt)\n');
  expect(stdout).toContain('  outcome  select Green (paused list, via position)  [select.position]\n');
  expect(stdout).toContain('"hi \\u001b[2J\\u009b\\r\\n  outcome  forged \\u202e"');
});

test('replay exits 0 with nothing changed, and 1 with the differences under another policy', async () => {
  expect(await whichone(['replay', '--all', ...data])).toEqual({
    code: 0,
    stdout: 'Replayed 8 turns in 2 sessions: no differences.\n',
    stderr: '',
  });
  expect(await whichone(['replay', 'a', '--policy', JSON.stringify(GRACE), ...data])).toMatchObject({
    code: 1,
    stdout: `a, turn 3: "second"
  recorded  select Green (paused list, via position)  [select.position]
  replayed  ask list_paused  [ask.list_paused]

Replayed 4 turns in 1 session: 1 difference.
        1  select → ask:list_paused
`,
  });
});

test('the routes give what the commands give', async () => {
  const { stdout } = await whichone(['replay', 'a', '--json', '--policy', JSON.stringify(GRACE), ...data]);
  const report = await service.ok('POST', '/v1/sessions/a/replay', { policy: GRACE });
  expect(report).toEqual(JSON.parse(stdout));
  expect(report).toMatchObject({
    sessions: 1,
    turns: 4,
    differences: [{ sessionId: 'a', turn: 3, text: 'second' }],
  });
  expect(await service.ok('POST', '/v1/sessions/a/replay')).toMatchObject({ differences: [] });

  for (const as of ['scenario', 'events']) {
    const { text, headers } = await service.call('GET', `/v1/sessions/a/export?as=${as}`);
    expect(text).toBe((await whichone(['export', 'a', '--as', as, ...data])).stdout);
    expect(headers.get('content-disposition')).toMatch(/^attachment; filename="a\.(yaml|jsonl)"$/);
  }
});

test('an exported scenario passes with nothing but itself', async () => {
  const { stdout } = await whichone(['export', 'a', ...data]);
  expect(stdout).toContain('{ id: "007", label: Recent }');
  expect(await whichone(['test', fileWith(stdout)])).toMatchObject({
    code: 0,
    stdout: '1 passed, 0 failed\n',
  });
});

test('an import from a pipe is seen by a server that is already running', async () => {
  const other = await startService();
  const { stdout: input } = await whichone(['export', 'a', '--as', 'events', ...data]);
  expect(await whichone(['import', '-', '--data', other.data], { input })).toMatchObject({ code: 0 });
  for (const path of ['/v1/sessions/a', '/v1/sessions/a/events']) {
    expect(await other.ok('GET', path)).toEqual(await service.ok('GET', path));
  }
});

test('a change of wording is reported apart, and is no failure', async () => {
  const folder = ['--data', tempFolder()];
  const { stdout: events } = await whichone(['export', 'a', '--as', 'events', ...data]);
  await whichone(['import', '-', ...folder], { input: events.replaceAll('Opening Recent', 'Off to Recent') });
  const { code, stdout } = await whichone(['replay', 'a', '--json', ...folder]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ differences: [], wordingChanges: [{ turn: 1 }, { turn: 2 }] });
});

test.each([
  ['nobody', 'does not exist', 404],
  ['erased', 'was erased', 410],
])('session %s is refused everywhere', async (id, cause, status) => {
  for (const command of ['show', 'replay', 'export']) await expectRefusal([command, id, ...data], cause);
  expect((await service.call('POST', `/v1/sessions/${id}/replay`, {})).status).toBe(status);
  expect((await service.call('GET', `/v1/sessions/${id}/export`)).status).toBe(status);
});

test('a bad policy or format is a 400 that names it', async () => {
  const replay = await service.call('POST', '/v1/sessions/a/replay', { policy: { pausedTurns: -1 } });
  expect(replay.body).toMatchObject({ status: 400, detail: expect.stringContaining('policy.pausedTurns') });
  const exported = await service.call('GET', '/v1/sessions/a/export?as=csv');
  expect(exported.body).toMatchObject({ status: 400, detail: expect.stringContaining('as must be one of') });
});
