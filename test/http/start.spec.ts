import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Database from 'better-sqlite3';
import { BIN, cleanEnv, eventually, startService, tempFolder } from '../support/service.js';
import { sessionWithList } from './support.js';

const SECRET = 'hunter2-0123456789abcdef';

function run(args: string[], env = {}) {
  const options = { cwd: tempFolder(), env: { ...cleanEnv, WHICHONE_PORT: '0', ...env }, timeout: 45_000 };
  return promisify(execFile)(process.execPath, [BIN, ...args], options).catch((error) => error);
}

async function expectRefusal(args: string[], env: object, cause: RegExp) {
  const { code, stdout, stderr } = await run(['serve', ...args], env);
  expect({ code, stdout, stderr }).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^whichone: .+\n$/),
  });
  expect(stderr).toMatch(cause);
  expect(stderr).not.toContain('hunter2');
}

function file(name: string, content: string): string {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

it.each([
  [['--port', '70000'], {}, /--port/],
  [['--host', ''], { WHICHONE_API_KEYS: `chat:${SECRET}` }, /--host.*blank/],
  [['--data', ''], {}, /--data.*blank/],
  [['--config', ''], {}, /--config.*blank/],
  [['--role', 'boss'], {}, /--role/],
  [['--retain', '90'], {}, /--retain/],
  [['--retain', '90d', '--role', 'api'], {}, /--retain needs --role all/],
  [[], { WHICHONE_RATE_LIMIT: '-1' }, /WHICHONE_RATE_LIMIT/],
  [['--config', 'missing.yaml'], {}, /missing\.yaml/],
  [['--store', `mysql://user:${SECRET}@localhost/db`], {}, /store/],
  [['--host', '0.0.0.0'], {}, /loopback.*WHICHONE_API_KEYS/],
  [[], { WHICHONE_API_KEYS: `chat:${SECRET},admin:hunter2` }, /key 2 is too short/],
  [[], { WHICHONE_LLM_URL: 'nonsense', WHICHONE_LLM_MODEL: 'm' }, /WHICHONE_LLM_URL/],
])('refuses %j %j in one line', expectRefusal);

it('names the line of a bad config file', async () => {
  await expectRefusal(
    ['--config', file('c.yaml', 'policy:\n  afterStop: never\n')],
    {},
    /c\.yaml\D+2\b.*afterStop/,
  );
});

it('refuses a data folder that is a file', async () => {
  await expectRefusal(['--data', file('plain', '')], {}, /plain/);
});

it('refuses a taken port, and a data folder from a newer release', async () => {
  const service = await startService();
  await expectRefusal(['--port', new URL(service.url).port], {}, /already in use/);
  await service.stop();

  const database = new Database(join(service.data, 'events.db'), { fileMustExist: true });
  database.pragma('user_version = 999');
  database.close();
  await expectRefusal(['--data', service.data], {}, /newer/);
});

it('refuses the data folder of a running server, and leaves that server working', async () => {
  const service = await startService();
  await expectRefusal(['--data', service.data], {}, /data folder .* is already in use/);

  await service.ok('POST', '/v1/sessions/s1/utterances', { text: 'hello' });
  await eventually(async () => (await service.ok('GET', '/v1/turns')).turns.length === 1);
});

it('gives new sessions the defaults of a config file, and takes an empty variable as unset', async () => {
  const config = file('c.yaml', '\ufeffpolicy:\r\n  afterStop: discard\r\n');
  const service = await startService({
    env: { WHICHONE_CONFIG: config, WHICHONE_RETAIN: '', WHICHONE_API_KEYS: '' },
  });
  const { policy } = await service.ok('GET', await sessionWithList(service));
  expect(policy).toMatchObject({ afterStop: 'discard', softActiveTurns: 2 });
});

it('has a variable for every flag, and shows them without loading Nest', async () => {
  const { stdout, stderr } = await run(['serve', '--help'], { NODE_DEBUG: 'esm' });
  const flags = stdout.match(/(?<=^ {2}--)[a-z-]+/gm);

  expect(flags).toEqual(
    expect.arrayContaining(['port', 'host', 'data', 'store', 'role', 'config', 'retain', 'rate-limit']),
  );
  for (const flag of flags) expect(stdout).toContain(`WHICHONE_${flag.toUpperCase().replaceAll('-', '_')}`);
  expect(stderr).toContain('commander');
  expect(stderr).not.toContain('@nestjs');
});
