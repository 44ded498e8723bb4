import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../..');

export const pageOf = (path: string) => readFileSync(join(ROOT, path), 'utf8');

export const README = pageOf('README.md');

export function codeBlocks(markdown: string) {
  return [...markdown.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, language, code]) => ({ language, code }));
}

/** What the page says that its example prints. */
export const transcriptIn = (path: string) =>
  codeBlocks(pageOf(path)).find(({ code }) => code.startsWith('user:')).code;

const commands = codeBlocks(README)
  .filter(({ language }) => language === 'sh')
  .flatMap(({ code }) => code.split('\n'))
  .map((line) => line.replace(/\s*#.*/, ''));

/** The README's commands for a fresh clone, without their comments. */
export const RUN_COMMAND = commands.find((command) => command.endsWith('npm start'));
export const TEST_COMMAND = commands.find((command) => command.endsWith('npm test'));
