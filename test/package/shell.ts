import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { cleanEnv } from '../support/service.js';

export const INSTALL_MS = 20 * 60_000;

export const env = {
  // `npm run` leaves its own project's settings in the environment.
  ...Object.fromEntries(
    Object.entries(cleanEnv).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
  ),
  // Where SQLite has no prebuilt binary, compiling it without optimisation saves minutes.
  CFLAGS: '-O0',
};

export const sh = async (cwd: string, command: string, more = {}) =>
  (await promisify(execFile)('sh', ['-ec', command], { cwd, env: { ...env, ...more }, maxBuffer: 1e8 }))
    .stdout;
