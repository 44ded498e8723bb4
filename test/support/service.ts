// Runs the built bin, as a user would. `npm test` builds it first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const BIN = join(__dirname, '../../dist/apps/cli/src/main.js');

/** A developer's own model, store or collector must never be reached from a test. */
export const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(WHICHONE|OTEL)_/.test(name)),
);

const folders: string[] = [];
const running = new Set<() => Promise<unknown>>();

afterAll(async () => {
  await Promise.all([...running].map((kill) => kill()));
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** It is removed after the file's last test. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'whichone-'));
  folders.push(folder);
  return folder;
}

/** Asks again until the answer is truthy, and returns it. */
export async function eventually<T>(ask: () => T | Promise<T>, timeoutMs = 45_000): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(20)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`still false after ${timeoutMs} ms: ${ask.toString()}`);
}

export interface ServiceOptions {
  data?: string;
  /** By default, any free one. */
  port?: number;
  args?: string[];
  env?: Record<string, string>;
  /** The API key that `call` and `ok` send. */
  key?: string;
  /** A command that runs the server in its own place. */
  launcher?: string[];
}

export type Service = Awaited<ReturnType<typeof startService>>;

/** Starts `whichone serve` on loopback, with no rate limit. It is killed after the file's last test. */
export async function startService(options: ServiceOptions = {}) {
  const { data = tempFolder(), port = 0, args = [], env, key, launcher = [] } = options;
  const [program, ...command] = [...launcher, process.execPath, BIN];
  const child = spawn(program, [...command, 'serve', '--port', `${port}`, '--data', data, ...args], {
    env: { ...cleanEnv, WHICHONE_RATE_LIMIT: '0', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  }
  const kill = () => stop('SIGKILL');
  running.add(kill);
  const exited = once(child, 'close').finally(() => running.delete(kill));

  /** Resolves with the exit code, which is `null` if the signal ended it. */
  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    child.kill(signal);
    return (await exited)[0];
  }

  const url = await eventually(() => {
    if (!running.has(kill)) throw new Error(`serve exited with ${child.exitCode}: ${output}`);
    return /listening on (http[^"]+)"/.exec(output)?.[1];
  });

  /** A string or bytes as the body are sent as they are; anything else as JSON. */
  async function call(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(key && { authorization: `Bearer ${key}` }),
        ...headers,
      },
      body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text !== '' && /[/+]json\b/.test(response.headers.get('content-type') ?? '');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  /** As `call`, but gives the body of a 200 and throws on anything else. */
  async function ok(...request: Parameters<typeof call>) {
    const { status, text, body } = await call(...request);
    if (status !== 200) throw new Error(`${request[0]} ${request[1]}: ${status} ${text}`);
    return body;
  }

  return { url, data, pid: child.pid!, call, ok, stop, output: () => output };
}
