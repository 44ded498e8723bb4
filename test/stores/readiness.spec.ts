import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithProgram } from '../support/programs.js';
import { tempFolder } from '../support/service.js';
import { expectNotReady, expectReadyAfter, say, serve, showColours } from './serve.js';

const args = ['--role', 'api'];

// A limit on the size of the process's files makes writes fail part-way as a full disk does, and needs no root.
describeWithProgram('prlimit', 'on a disk that takes no more', (prlimit) => {
  it('is not ready, with traffic or without, until there is room, and loses and doubles nothing', async () => {
    const service = await serve({ args });
    const limitFiles = (bytes: string) =>
      execFileSync(prlimit, [`--pid=${service.pid}`, `--fsize=${bytes}:`]);
    const text = 'a long message '.repeat(6000);

    limitFiles('1000000');
    let turns = 0;
    let answer;
    while ((answer = await say(service, text, `key-${turns}`)).status === 200 && turns < 100) turns++;
    expect([answer.status, turns > 0]).toEqual([503, true]);
    await expectNotReady(service, 'disk I/O error');
    await expectReadyAfter(service, () => limitFiles('unlimited'));
    expect((await say(service, text, `key-${turns}`)).body.turn).toBe(turns + 1);

    limitFiles('1');
    expect((await service.call('GET', '/health/ready')).status).toBe(503);
    await service.stop('SIGKILL');
    const restarted = await serve({ args, data: service.data });
    expect((await restarted.ok('GET', '/v1/sessions/s')).turn).toBe(turns + 1);
  });
});

// Root may write to any file, unless it gives that right up.
describeWithProgram('setpriv', 'with a read-only file', (setpriv) => {
  it('is not ready until the file can be written', async () => {
    const first = await serve({ args });
    await first.stop();
    const file = join(first.data, 'events.db');
    chmodSync(file, 0o444);
    const launcher = process.getuid?.() === 0 ? [setpriv, '--bounding-set=-dac_override'] : [];
    const service = await serve({ args, data: first.data, launcher });

    await expectNotReady(service, 'readonly database');
    expect((await say(service, 'hello')).status).toBe(503);
    await expectReadyAfter(service, () => chmodSync(file, 0o644));
    expect((await say(service, 'hello')).body.turn).toBe(1);
  });
});

it('acknowledges nothing while its folder is moved, replaced or removed, and goes on when it is back', async () => {
  const data = join(tempFolder(), 'data');
  const away = `${data}.away`;
  const service = await serve({ data });
  await say(service, 'one');

  renameSync(data, away);
  expect((await say(service, 'two')).status).toBe(503);
  await expectNotReady(service, 'events.db was removed');
  cpSync(away, data, { recursive: true });
  await expectNotReady(service, 'events.db was replaced');
  expect((await say(service, 'two')).status).toBe(503);

  await expectReadyAfter(service, () => {
    rmSync(data, { recursive: true });
    renameSync(away, data);
  });
  expect((await say(service, 'two')).body.turn).toBe(2);

  rmSync(join(data, 'events.db-wal'));
  await expectNotReady(service, 'events.db-wal was removed');
  expect((await say(service, 'three')).status).toBe(503);
  expect(await service.stop()).toBe(0);
});

it('is not ready while its file is overwritten or cut short', async () => {
  const service = await serve({ args });
  const file = join(service.data, 'events.db');
  await showColours(service);
  await service.stop();
  const whole = readFileSync(file);
  const restarted = await serve({ args, data: service.data });
  await say(restarted, 'one');

  writeFileSync(file, Buffer.alloc(whole.length, 'x'), { flag: 'r+' });
  await expectNotReady(restarted, 'malformed');
  expect((await say(restarted, 'two')).status).toBe(503);
  await expectReadyAfter(restarted, () => writeFileSync(file, whole, { flag: 'r+' }));
  expect((await say(restarted, 'two')).body.turn).toBe(2);

  truncateSync(file, 0);
  expect((await say(restarted, 'three')).status).toBe(503);
  await expectNotReady(restarted, 'events.db was cut short');
});
