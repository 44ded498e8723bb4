import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { eventually, tempFolder } from '../support/service.js';
import { expectRefusal, start, whichone } from './whichone.js';

jest.setTimeout(240_000);

test('demo serves varied synthetic traffic from a folder of its own, which it removes', async () => {
  const realData = tempFolder();
  const env = { WHICHONE_DATA: realData, WHICHONE_STORE: 'postgres://127.0.0.1:1/real' };
  const { child, output, ended } = start(['demo', '--port', '0'], env);
  let folder;
  try {
    [, folder] = await eventually(() => /removes (.*)\n/.exec(output.stdout), 120_000);
    const url = /http:\S+/.exec(output.stdout)[0];
    const turns = Number(/([\d,]+) turns in .* all synthetic/.exec(output.stdout)[1].replace(',', ''));
    const get = async (path) => (await fetch(url + path)).json();

    const { counters } = await eventually(async () => {
      const analytics = await get('/v1/analytics/grounding?tag=traffic:synthetic');
      return analytics.turns === turns && analytics;
    });
    expect(Object.keys(counters).length).toBeGreaterThanOrEqual(7);
    expect(Object.entries(counters).filter(([, count]) => count === 0)).toEqual([]);
    for (const kind of ['select', 'execute', 'show', 'ask', 'stop', 'pass', 'superseded']) {
      expect((await get(`/v1/turns?kind=${kind}`)).turns).not.toEqual([]);
    }
    expect((await get(`/v1/turns?from=${new Date().toISOString()}`)).turns).toEqual([]);
    expect(await whichone(['replay', '--all', '--data', folder])).toMatchObject({ code: 0 });
  } finally {
    child.kill('SIGINT');
  }
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
  expect(existsSync(folder)).toBe(false);
  expect(readdirSync(realData)).toEqual([]);
});

test('demo refuses a taken port before it makes any traffic', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  await expectRefusal(['demo', '--port', `${taken.address().port}`], 'already in use').finally(() =>
    taken.close(),
  );
});
