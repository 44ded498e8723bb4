import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

function isExecutable(path: string) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The full path of a program on `PATH` or in one of `folders`. */
export function findProgram(name: string, folders: string[] = []) {
  const places = [...(process.env.PATH ?? '').split(delimiter), ...folders];
  return places.map((folder) => join(folder, name)).find(isExecutable);
}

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
