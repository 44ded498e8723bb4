import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, startService, tempFolder } from '../support/service.js';

const ROOT = join(__dirname, '../..');

const HOST = `
import { isEvent, ProblemError, WhichoneClient, type Outcome } from 'whichone/client';

function describe(outcome: Outcome): string {
  // @ts-expect-error: only some kinds have an option
  void outcome.option;
  switch (outcome.kind) {
    case 'select': return outcome.option.label;
    case 'execute': return outcome.action.target.label;
    case 'ask': case 'pass': return outcome.reason;
    case 'select_many': case 'show': case 'stop': case 'noted': case 'superseded': return outcome.kind;
  }
}

const session = new WhichoneClient({ url: 'SERVICE_URL' }).session('s1');
await session.showOptions({ options: [{ id: 't', label: 'Tea' }, { id: 'c', label: 'Coffee' }] });
console.log(describe((await session.say('the second one')).outcome));
for await (const event of session.events()) if (isEvent(event, 'UtteranceReceived')) console.log(event.data.text);
await session.say(' ').catch((error: unknown) => console.log(error instanceof ProblemError && error.status));
`;

it('type-checks and runs for a consumer that has nothing of the package but the client', async () => {
  const { url } = await startService();
  const folder = tempFolder();
  for (const path of ['package.json', 'dist/libs/client', 'dist/libs/contract']) {
    cpSync(join(ROOT, path), join(folder, 'node_modules/whichone', path), { recursive: true });
  }
  for (const name of ['zod', 'eventsource-parser'])
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  writeFileSync(join(folder, 'host.mts'), HOST.replace('SERVICE_URL', url));
  const run = (...args) => {
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, env: cleanEnv });
    return `${stdout}${stderr}`;
  };

  const flags = ['--strict', '--module', 'nodenext', '--lib', 'es2022,dom'];
  expect(run(join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, 'host.mts')).toBe('');
  expect(run('host.mjs')).toBe('Coffee\nthe second one\n400\n');
}, 120_000);
