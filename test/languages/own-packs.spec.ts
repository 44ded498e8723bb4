import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expectRefusal, fileWith, whichone } from '../cli/whichone.js';
import { startService, tempFolder } from '../support/service.js';

const LOCALES = resolve('examples/locales');

function packWith(contents) {
  const folder = join(tempFolder(), 'sv');
  mkdirSync(folder);
  writeFileSync(join(folder, 'pack.yaml'), contents);
  return folder;
}

test("an operator's pack serves, replays and plays exported sessions", async () => {
  const service = await startService({ args: ['--locales', LOCALES] });
  await service.ok('POST', '/v1/sessions/s/options', { options: [{ id: 'te', label: 'Te' }] });
  const turn = await service.ok('POST', '/v1/sessions/s/utterances', { text: 'den första', locale: 'sv' });
  expect(turn.outcome).toMatchObject({ kind: 'select', option: { id: 'te' } });
  expect(await service.ok('POST', '/v1/sessions/s/replay', {})).toMatchObject({ turns: 1, differences: [] });

  const scenario = fileWith(await service.ok('GET', '/v1/sessions/s/export'));
  const replay = ['replay', 's', '--data', service.data];
  const runs = [[...replay, '--locales', LOCALES], replay, ['test', scenario, LOCALES, '--locales', LOCALES]];
  const ended = await Promise.all(runs.map((args) => whichone(args)));
  expect(ended.map(({ code }) => code)).toEqual([0, 1, 0]);
});

test('a failing example stops serve, and fails test', async () => {
  const folder = packWith('examples:\n  - readings:\n      stop: [nej]\n');
  await expectRefusal(
    ['serve', '--port', '0', '--locales', folder],
    'pack.yaml, line 3: "nej" should read as',
  );
  expect(await whichone(['test', folder])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/line 3: "nej".*\n0 passed, 1 failed/),
  });
});
