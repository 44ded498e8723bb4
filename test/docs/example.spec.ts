import { join } from 'node:path';
import { node } from '../core/host.js';
import { startService } from '../support/service.js';
import { codeBlocks, pageOf, ROOT, transcriptIn } from './markdown.js';

beforeAll(() => node(join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', 'examples'), 180_000);

const linesOf = (code: string) => code.split('\n').flatMap((line) => line.trim() || []);

test('the example host prints what the manual says', async () => {
  const { url } = await startService();
  const module = `process.env.WHICHONE_URL = '${url}'; await import('./dist/examples/host.js');`;

  expect(await node('--input-type=module', '--eval', module)).toBe(transcriptIn('docs/integrating.md'));
});

describe.each(['ai', 'langgraph'])('the example of the %s adapter', (name) => {
  test('prints what the manual says', async () => {
    expect(await node(`dist/examples/${name}.js`)).toBe(transcriptIn('docs/adapters.md'));
  });

  test('needs only the ten lines or fewer that the manual shows', () => {
    const { code } = codeBlocks(pageOf('docs/adapters.md')).find(({ code }) =>
      code.includes(`core/${name}'`),
    );
    const shown = linesOf(
      code.replace("'whichone-core'", "'whichone/core'").replace('whichone-core/', 'whichone/'),
    );
    const example = linesOf(pageOf(`examples/${name}.ts`));

    expect(shown.length).toBeLessThanOrEqual(10);
    expect(example).toEqual(expect.arrayContaining(shown));
    expect(shown).toEqual(expect.arrayContaining(example.filter((line) => /whichone/i.test(line))));
  });
});

test('the example store keeps the contract', async () => {
  const report = await node('--test-reporter=tap', 'dist/examples/own-store.test.js');

  expect(report).toMatch(/^# pass [1-9]\d+\n# fail 0$/m);
});
