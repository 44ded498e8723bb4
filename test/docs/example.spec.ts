import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cleanEnv, startService } from '../support/service.js';
import { codeBlocks, ROOT } from './markdown.js';

test('the example host prints what the manual says', async () => {
  const { url } = await startService();
  const env = { ...cleanEnv, WHICHONE_URL: url };
  const { stdout } = await promisify(execFile)('npm', ['run', '--silent', 'example'], { cwd: ROOT, env });

  const blocks = codeBlocks(readFileSync(join(ROOT, 'docs/integrating.md'), 'utf8'));
  expect(stdout).toBe(blocks.find(({ code }) => code.startsWith('user:'))?.code);
});
