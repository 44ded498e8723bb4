import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../../test/support/ports.js';
import type { Usage } from './probe.js';

const BIN = 'dist/apps/cli/src/main.js';
/** As in `npm start` and the Docker image. */
const HEAP_FLAGS = [
  '--heap-growing-percent=100',
  '--no-parallel-scavenge',
  '--no-allocation-site-pretenuring',
];
const PEER = fileURLToPath(new URL('../peers/serve.js', import.meta.url));
const PROBE = new URL('probe.js', import.meta.url).href;

/** Load goes to loopback only, whatever store, model or collector the caller has configured. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(WHICHONE|OTEL)_/.test(name)),
);

const children = new Set<ChildProcess>();
const scratch = mkdtempSync(join(tmpdir(), 'whichone-bench-'));
process.on('SIGINT', () => process.exit(130));
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true });
});

export const newFolder = (): string => mkdtempSync(join(scratch, 'data-'));

export interface Server {
  readonly port: number;
  readonly url: string;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

function launch(args: readonly string[]): { child: ChildProcess; nextUsage: () => Promise<Usage> } {
  const child = spawn(process.execPath, ['--import', PROBE, ...args], {
    env,
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  });
  children.add(child.once('exit', () => children.delete(child)));
  const reports = createInterface(child.stdio[3] as Readable)[Symbol.asyncIterator]();
  return { child, nextUsage: async () => JSON.parse(String((await reports.next()).value)) as Usage };
}

async function serve(args: (port: string) => readonly string[]): Promise<Server> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const { child, nextUsage } = launch(args(String(port)));
  const isReady = (): Promise<boolean> =>
    fetch(`${url}/health/ready`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await isReady())) {
    if (!children.has(child)) throw new Error(`${child.spawnargs.join(' ')} did not start`);
    await sleep(50);
  }
  return {
    port,
    url,
    usage: () => (child.kill('SIGUSR2'), nextUsage()),
    stop: async () => void (await Promise.all([once(child, 'exit'), child.kill()])),
  };
}

/** The built product with its defaults, but for the rate limit, which no user reaches and a benchmark does. */
export function startWhichone(data = newFolder(), ...flags: string[]): Promise<Server> {
  return serve((port) => [
    ...HEAP_FLAGS,
    BIN,
    'serve',
    '--port',
    port,
    '--data',
    data,
    '--rate-limit',
    '0',
    ...flags,
  ]);
}

export function startPeer(name: 'echo' | 'botbuilder' | 'langgraph'): Promise<Server> {
  return serve((port) => [PEER, name, port, newFolder()]);
}

export async function stopAll(...servers: Server[]): Promise<void> {
  await Promise.all(servers.map((server) => server.stop()));
}

/** Runs a command of the built product to its end. */
export async function runWhichone(...args: string[]): Promise<Usage & { seconds: number }> {
  const start = performance.now();
  const { child, nextUsage } = launch([BIN, ...args]);
  const [code] = (await once(child, 'exit')) as [number | null];
  if (code !== 0) throw new Error(`whichone ${args.join(' ')} exited with ${code ?? 'a signal'}`);
  return { seconds: (performance.now() - start) / 1000, ...(await nextUsage()) };
}
