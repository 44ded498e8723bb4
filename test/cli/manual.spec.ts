import { readFileSync } from 'node:fs';
import { fileWith, whichone } from './whichone.js';

const manual = readFileSync('docs/replay.md', 'utf8');

test.each([
  ['written by hand', /```yaml\n([^`]+)```/],
  ['exported', /\| tee s1\.yaml\n([^$]+)\$/],
])("the manual's scenario passes: %s", async (_, pattern) => {
  const file = fileWith(pattern.exec(manual)[1]);
  expect(await whichone(['test', file])).toMatchObject({ code: 0, stdout: '1 passed, 0 failed\n' });
});
