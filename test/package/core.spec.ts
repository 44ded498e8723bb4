// `whichone-core`, packed from this checkout and installed outside it.
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PACKS } from '@whichone/locales';
import { readScenarios } from '@whichone/scenarios';
import { describeInBrowser } from '../browser/browser.js';
import { codeBlocks, pageOf, ROOT, transcriptIn } from '../docs/markdown.js';
import { tempFolder } from '../support/service.js';
import { INSTALL_MS, sh } from './shell.js';

jest.setTimeout(INSTALL_MS);

const folder = tempFolder();
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
const filesIn = (path: string) =>
  (readdirSync(path, { recursive: true }) as string[])
    .map((name) => join(path, name))
    .filter((file) => statSync(file).isFile());

const locales = PACKS.map(({ locale }) => locale);
let installLog: string;
let scenarios;

beforeAll(async () => {
  const tarball = (await sh(ROOT, 'npm run -s pack:core')).trim().split('\n').at(-1);
  write('package.json', '{ "private": true, "type": "module" }');
  installLog = await sh(folder, `npm install --offline --no-audit "${tarball}" 2>&1`);
  await sh(folder, `node "${__dirname}/bundle.mjs"`);
  scenarios = (await Promise.all(filesIn(join(ROOT, 'test/scenarios')).map(readScenarios))).flat();
});

test('it installs as one small package, with no script and no warning', () => {
  const installed = join(folder, 'node_modules');
  const bytes = filesIn(installed).reduce((sum, file) => sum + statSync(file).size, 0);

  expect(installLog).toMatch(/^\s*added 1 package in \S+\s*$/);
  expect(bytes).toBeLessThan(10e6);
  expect(
    JSON.parse(readFileSync(join(installed, 'whichone-core/package.json'), 'utf8')).scripts,
  ).toBeUndefined();
});

test('the engine and English bundle to under 150 kB gzipped, with no other language', () => {
  const chunks = filesIn(join(folder, 'app')).map((file) => readFileSync(file));
  const bytes = chunks.reduce((sum, chunk) => sum + gzipSync(chunk).length, 0);
  const code = chunks.join('');
  process.stdout.write(`The engine and English: ${Math.round(bytes / 1000)} kB, minified and gzipped.\n`);

  expect(bytes).toBeLessThan(150e3);
  const bundled = PACKS.filter(({ replies }) => code.includes(replies.no_list));
  expect(bundled.map(({ locale }) => locale)).toEqual(['en']);
});

test.each(['README.md', 'libs/core/pack/README.md'])(
  'the first example of %s prints what it says',
  async (page) => {
    const { code } = codeBlocks(pageOf(page)).find(({ language }) => language === 'js');
    write('first.js', code);
    const said = [...code.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, printed]) => `${printed}\n`);

    expect(said.length).toBeGreaterThan(0);
    expect(await sh(folder, 'node first.js 2>&1')).toBe(said.join(''));
  },
);

test('it plays every scenario in Node', async () => {
  write('input.json', JSON.stringify({ scenarios, locales }));
  write(
    'play.js',
    `import { readFileSync } from 'node:fs';
     import { playAll } from './player.js';
     const input = JSON.parse(readFileSync('input.json', 'utf8'));
     console.log(JSON.stringify(await playAll(input, (locale) => import('whichone-core/locales/' + locale))));`,
  );

  expect(JSON.parse(await sh(folder, 'node play.js 2>&1'))).toEqual({
    passed: scenarios.length,
    failures: [],
  });
});

describeInBrowser('in a browser, with no bundler', (open) => {
  const PACKAGE = '/node_modules/whichone-core';
  const PAGE = `<script type="importmap">{ "imports": { "whichone-core": "${PACKAGE}/index.js" } }</script>`;
  const server = createServer(async ({ url }, response) => {
    const isModule = url.endsWith('.js');
    response.setHeader('content-type', isModule ? 'text/javascript' : 'text/html');
    response.end(isModule ? await readFile(join(folder, url)) : PAGE);
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => void server.close());

  test('it plays every scenario', async () => {
    const page = await open(`http://127.0.0.1:${server.address().port}`);
    const played = await page.evaluate(`import('/player.js').then(({ playAll }) =>
      playAll(${JSON.stringify({ scenarios, locales })}, (locale) => import('${PACKAGE}/locales/' + locale + '.js')))`);

    expect(played).toEqual({ passed: scenarios.length, failures: [] });
  });
});

test('with their frameworks beside it, the examples of the adapters compile strictly and run', async () => {
  const app = tempFolder();
  cpSync(join(folder, 'node_modules'), join(app, 'node_modules'), { recursive: true });
  for (const peer of ['ai', '@langchain', 'zod', '@types/node']) {
    mkdirSync(dirname(join(app, 'node_modules', peer)), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', peer), join(app, 'node_modules', peer));
  }
  cpSync(join(ROOT, 'examples'), app, { recursive: true });
  cpSync(join(folder, 'package.json'), join(app, 'package.json'));
  await sh(app, `sed -i.old "s|'whichone/core'|'whichone-core'|; s|'whichone/|'whichone-core/|" *.ts`);
  // A declaration that cannot be found would make every type `any`, and the examples would still compile.
  writeFileSync(
    join(app, 'types.ts'),
    `import { createWhichone } from 'whichone-core';
     import en from 'whichone-core/locales/en';
     import { storeContract } from 'whichone-core/testing';
     // @ts-expect-error
     createWhichone({ locales: [en] }).session('s').showOptions({ options: [{ id: 1, label: 'Tea' }] });
     // @ts-expect-error
     storeContract({});`,
  );
  await sh(app, `"${ROOT}/node_modules/.bin/tsc" --outDir out >&2`);

  for (const example of ['ai', 'langgraph'])
    expect(await sh(app, `node out/${example}.js`)).toBe(transcriptIn('docs/adapters.md'));
});
