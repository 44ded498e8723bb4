// Installs the last commit, as users would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, RUN_COMMAND } from '../docs/markdown.js';
import { eventually, tempFolder } from '../support/service.js';
import { env, INSTALL_MS, sh } from './shell.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Runs `command` until `use` is done with the address that it prints. */
async function whileServing(cwd: string, command: string, use: (url: string) => Promise<void>) {
  const child = spawn('sh', ['-ec', command], { cwd, env: { ...env, WHICHONE_PORT: '0' }, detached: true });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const url = await eventually(() => {
    if (child.exitCode !== null) throw new Error(`${command} exited with ${child.exitCode}: ${output}`);
    return /http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0];
  }, INSTALL_MS);
  try {
    await use(url);
  } finally {
    process.kill(-child.pid, 'SIGTERM');
    await closed;
  }
}

async function expectConsole(url: string) {
  const page = await (await fetch(url, { headers: { accept: 'text/html' } })).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
  expect([script.status, script.headers.get('content-type')]).toEqual([
    200,
    expect.stringContaining('javascript'),
  ]);
}

const clone = tempFolder();
let packed;

beforeAll(() => sh(clone, `git clone --quiet "${ROOT}" .`));

test(
  "the README's first command takes a fresh clone to a running service",
  () => whileServing(clone, RUN_COMMAND, expectConsole),
  INSTALL_MS,
);

test(
  'the tarball holds the built product and no more',
  async () => {
    [packed] = JSON.parse(await sh(clone, 'npm pack --json --ignore-scripts --foreground-scripts=false'));
    const isNeeded = /^(package\.json|README\.md|LICENSE|dist\/(apps|libs)\/(?!.*\.(spec\.js|map)$))/;
    expect(packed.files.map(({ path }) => path).filter((path) => !isNeeded.test(path))).toEqual([]);
  },
  INSTALL_MS,
);

describe.each([
  ['the tarball', () => join(clone, packed.filename)],
  ['a git URL', () => `git+${pathToFileURL(ROOT)}`],
])('installed from %s', (_, source) => {
  const folder = tempFolder();
  const whichone = 'node_modules/.bin/whichone';

  beforeAll(async () => {
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
    await sh(folder, `npm install "${source()}"`);
  }, INSTALL_MS);

  test('it knows its version, and chats', async () => {
    expect(await sh(folder, `${whichone} --version`)).toBe(`${version}\n`);
    expect(await sh(folder, `printf 'links panel\\nsecond\\n' | ${whichone} chat`)).toContain(
      'Opening Links Panel D',
    );
  });

  test('it serves the console, the API description, and a host built on the typed client', async () => {
    copyFileSync(join(ROOT, 'examples/host.ts'), join(folder, 'host.ts'));
    const types = `--types node --typeRoots "${ROOT}/node_modules/@types"`;
    await sh(folder, `"${ROOT}/node_modules/.bin/tsc" --strict --module nodenext ${types} host.ts`);
    await whileServing(folder, `${whichone} serve`, async (url) => {
      await expectConsole(url);
      expect((await fetch(`${url}/docs`)).status).toBe(200);
      expect(await sh(folder, 'node host.js', { WHICHONE_URL: url })).toContain('Okay — stopped.');
    });
  });

  test('it runs the demo', () =>
    whileServing(folder, `${whichone} demo --port 0 --no-open`, async (url) => {
      await expectConsole(url);
      const { turns } = await eventually(async () => {
        const analytics = await (await fetch(`${url}/v1/analytics/grounding`)).json();
        return analytics.turns > 0 && analytics;
      });
      expect(turns).toBeGreaterThan(0);
    }));
});
