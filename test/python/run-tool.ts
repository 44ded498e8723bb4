import { execFile } from 'node:child_process';
import { cleanEnv } from '../support/service.js';

/** Runs a program of the virtual environment that `npm run test:python` makes. It throws all its output if it fails. */
export function runTool(program: string, args: string[], cwd: string, variables = {}): Promise<string> {
  const env = { ...cleanEnv, PYTHONDONTWRITEBYTECODE: '1', PYTHONHASHSEED: '0', NO_PROXY: '*', ...variables };
  return new Promise((resolve, reject) =>
    execFile(program, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ),
  );
}
