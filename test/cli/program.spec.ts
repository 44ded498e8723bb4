import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../../package.json';
import { tempFolder } from '../support/service.js';
import { expectRefusal, fileWith, start, whichone } from './whichone.js';

test('help and the version load no package but commander', async () => {
  const hooks = `export async function resolve(name, context, next) {
    if (/^[@a-z]/.test(name) && !/^(node:|file:|commander$)/.test(name)) throw new Error('loaded ' + name);
    return next(name, context);
  }`;
  const url = (source, name) => JSON.stringify(pathToFileURL(fileWith(source, name)).href);
  const register = `(await import('node:module')).register(${url(hooks, 'hooks.mjs')})`;
  const env = { NODE_OPTIONS: `--import ${url(register, 'register.mjs')}` };

  expect(await whichone(['--version'], { env })).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await whichone(['--help'], { env })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('replay'),
  });
  expect((await whichone(['chat'], { env })).stderr).toContain('loaded ');
});

test("check-model's help, to which serve's refers, has every variable of the model", async () => {
  const variablesIn = (text) => new Set(text.match(/WHICHONE_LLM_[A-Z_]+/g));
  const { stdout } = await whichone(['check-model', '--help']);
  expect(variablesIn(stdout)).toEqual(variablesIn(readFileSync('docs/model.md', 'utf8')));
});

test.each([
  [['repaly'], "unknown command 'repaly' (Did you mean replay?)"],
  [['show'], "missing required argument 'session'"],
  [['show', 's', '--verbose'], "unknown option '--verbose'"],
  [['export', 's', '--as', 'csv'], 'scenario, events'],
  [['export', 's', '--as', 'events', '--policy', '{}'], '--policy needs --as scenario'],
  [['replay'], 'name the sessions to replay'],
  [['replay', 's', '--all'], 'not both'],
  [['replay', '--from', '2026-02-30'], 'Give a date or a time'],
  [['replay', '--from', '2026-02-02', '--to', '2026-02-01'], '--from is later than --to'],
  [['replay', '--all', '--store', 'mysql://127.0.0.1/x'], 'postgres://'],
  [['replay', '--all', '--data', join(tempFolder(), 'missing')], 'missing'],
  [['demo', '--port', '70000'], 'Give a port'],
  [['import', 'missing.jsonl'], 'missing.jsonl: there is no such file'],
])('wrong use is one line and exit 2: %j', expectRefusal);

describe('test', () => {
  const scenario = (label) =>
    `- name: colours\n  steps:\n    - show: [Red, Green]\n    - { say: second, expect: { select: ${label} } }\n`;

  it('exits 0 when all pass, and 1 with the place when one fails', async () => {
    const [passing, failing] = [fileWith(scenario('Green')), fileWith(scenario('Red'))];
    expect(await whichone(['test', passing])).toEqual({
      code: 0,
      stdout: '1 passed, 0 failed\n',
      stderr: '',
    });

    const { code, stdout } = await whichone(['test', failing, passing]);
    expect(code).toBe(1);
    expect(stdout).toContain(`FAIL ${failing}:4: colours\n  step 2: say "second"\n  wanted select: "Red"\n`);
    expect(stdout).toContain('1 passed, 1 failed');
  });

  it('runs nothing if any file is bad', async () => {
    const bad = fileWith(scenario('Red').replace('expect', 'expects'));
    await expectRefusal(
      ['test', fileWith(scenario('Red')), bad],
      `${bad}, line 4: expects is an unknown key`,
    );
  });

  it('ends quietly, and still failing, when its reader goes away', async () => {
    const { child, ended } = start(['test', fileWith(scenario('Red'))]);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 1, stderr: '' });
  });
});
