import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, cleanEnv, tempFolder } from '../support/service.js';

interface RunOptions {
  input?: string;
  env?: Record<string, string>;
}

const children: ChildProcess[] = [];
afterAll(() => children.forEach((child) => child.kill()));

export function start(args: string[], env: RunOptions['env'] = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { env: { ...cleanEnv, ...env }, cwd: tempFolder() });
  children.push(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

/** Runs the built bin to its end. */
export function whichone(args: string[], { input = '', env }: RunOptions = {}) {
  const { child, ended } = start(args, env);
  child.stdin.on('error', () => {}).end(input);
  return ended;
}

export function fileWith(contents: string | Buffer, name = 'file.yaml') {
  const path = join(tempFolder(), name);
  writeFileSync(path, contents);
  return path;
}

export async function expectRefusal(args: string[], cause: string) {
  const { code, stdout, stderr } = await whichone(args);
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(stderr).toMatch(/^whichone: .*\n$/);
}
