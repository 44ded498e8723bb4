import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cleanEnv } from '../support/service.js';

/** Runs Node in the checkout, where `whichone` is the built package, and gives what it printed. */
export const node = async (...args: string[]) =>
  (await promisify(execFile)(process.execPath, args, { cwd: join(__dirname, '../..'), env: cleanEnv }))
    .stdout;

/** With no optimiser, the heap holds the same from run to run. */
export const runHost = (module: string) =>
  node('--expose-gc', '--no-opt', '--no-flush-bytecode', '--input-type=module', '--eval', module);
