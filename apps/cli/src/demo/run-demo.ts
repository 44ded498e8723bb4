import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { modelFromEnvironment } from '@whichone/models';
import { BadSettings, type RunningServer, type ServerOptions, startServer } from '@whichone/server';
import { counted, printLines } from '../terminal.js';
import { withLog } from '../with-log.js';
import { DAYS } from './arrivals.js';
import { makeTraffic } from './traffic.js';

const USUAL_PORT = 8080;

/** It takes no store, folder or collector from the environment, so synthetic turns never land among real ones. */
export async function runDemo(port: number | undefined, mayOpenBrowser: boolean): Promise<void> {
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('OTEL_')) Reflect.deleteProperty(process.env, name);
  }
  const model = await modelFromEnvironment(process.env);
  model?.keepWarm();
  const data = mkdtempSync(join(tmpdir(), 'whichone-demo-'));
  process.on('exit', () => rmSync(data, { recursive: true, force: true }));
  let server: RunningServer | undefined = undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void Promise.resolve(server?.close()).finally(() => process.exit(0)));
  }

  server = await listen({ host: '127.0.0.1', data, model, logLevel: 'warn' }, port);
  await printLines(`Making ${DAYS} days of synthetic traffic…`);
  const { sessions, turns } = await withLog({ data }, 'write', (log) => makeTraffic(log, Date.now()));
  await printLines(
    `${counted(turns, 'turn')} in ${counted(sessions, 'session')}, all synthetic and tagged traffic:synthetic.`,
    `The console is at ${server.url}`,
    `Ctrl-C stops it and removes ${data}`,
  );
  if (mayOpenBrowser && process.stdout.isTTY) openBrowser(server.url);
}

async function listen(
  options: Omit<ServerOptions, 'port'>,
  port: number | undefined,
): Promise<RunningServer> {
  try {
    return await startServer({ ...options, port: port ?? USUAL_PORT });
  } catch (error) {
    if (port === undefined && error instanceof BadSettings) return startServer({ ...options, port: 0 });
    throw error;
  }
}

/** If there is no browser, the address on the screen will do. */
function openBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}
