import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../..');

export const README = readFileSync(join(ROOT, 'README.md'), 'utf8');

export function codeBlocks(markdown: string) {
  return [...markdown.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, language, code]) => ({ language, code }));
}

/** The README's two set-up commands, without their comments. */
export const [RUN_COMMAND, TEST_COMMAND] = codeBlocks(README)[0]
  .code.trim()
  .split('\n')
  .map((line) => line.replace(/\s*#.*/, ''));
