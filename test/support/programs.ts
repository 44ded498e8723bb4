import { findProgram } from './find-program.js';

/**
 * A `describe` for tests that need a program, which `define` is given the path of. Without the program they
 * are skipped, with a notice; when `CI` is set, that is a failure.
 */
export function describeWithProgram(
  program: string,
  title: string,
  define: (path: string) => void,
  folders: string[] = [],
) {
  const path = findProgram(program, folders);
  if (path) return describe(title, () => define(path));

  const missing = `${program} is not installed`;
  if (process.env.CI) {
    return test(title, () => {
      throw new Error(missing);
    });
  }
  process.stderr.write(`Skipped "${title}": ${missing}.\n`);
  test.skip(`${title} (${missing})`, () => {});
}
