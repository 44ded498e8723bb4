import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describeWithProgram } from '../support/programs.js';
import { cleanEnv, startService } from '../support/service.js';
import { codeBlocks, pageOf, README, ROOT, TEST_COMMAND } from './markdown.js';

const shell = async (command: string, env = {}) =>
  (await promisify(execFile)('sh', ['-ec', command], { cwd: ROOT, env: { ...cleanEnv, ...env } })).stdout;

describeWithProgram('curl', "the README's exchange", () => {
  test('gets the answers that it shows, and can be looked into as it says', async () => {
    const { url, data } = await startService();
    const blocks = codeBlocks(README);
    const requests = blocks.filter(({ code }) => code.startsWith('curl'));
    expect(requests.length).toBeGreaterThan(1);
    for (const request of requests) {
      const answer = await shell(request.code.replaceAll('localhost:8080', url));
      const shown = blocks[blocks.indexOf(request) + 1];
      if (shown.language === 'json') expect(JSON.parse(answer)).toMatchObject(JSON.parse(shown.code));
      else expect(answer).not.toContain('"status"');
    }

    const { code } = blocks.find(({ code }) => code.startsWith('npm run -s whichone -- show'));
    expect(await shell(code, { WHICHONE_DATA: data })).toContain('Coffee');
  });
});

test("CI runs the README's test command", () => {
  const script = readFileSync(join(ROOT, '.ci/run'), 'utf8').split(/\n */);
  expect(script).toEqual(expect.arrayContaining(TEST_COMMAND.split(' && ')));
});

const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

test.each(['README.md', ...pages.map((name) => `docs/${name}`)])('the links of %s lead somewhere', (page) => {
  const anchorsOf = (path: string) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = [...readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\((?!https?:)([^)]+)\)/g)];
  const broken = links.filter(([, link]) => {
    const [file, anchor] = link.split('#');
    const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken.map(([, link]) => link)).toEqual([]);
});

test('the paths that the architecture names exist', () => {
  const paths = pageOf('docs/architecture.md').match(/(?<=`)(apps|libs|test)\/[\w./-]+(?=`)/g);
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
