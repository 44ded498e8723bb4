import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { findPostgres, Postgres } from '../../../test/support/postgres-cluster.js';

const LOCK_SAMPLE_MS = 10;

/** Gives `use` the URL of an empty database in a throwaway cluster. */
export async function withPostgres<Result>(use: (url: string) => Promise<Result>): Promise<Result> {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed');
  const cluster = new Postgres(programs);
  await cluster.create();
  try {
    return await use(await cluster.createDatabase());
  } finally {
    await cluster.destroy();
  }
}

/** Starts a stopwatch of the CPU milliseconds of all the cluster's processes. It needs Linux. */
export async function databaseCpuClock(db: pg.Pool): Promise<() => Promise<number>> {
  const read = async (): Promise<Map<number, number>> => {
    const { rows } = await db.query<{ pid: number }>(
      'SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()',
    );
    return new Map(rows.map(({ pid }) => [pid, cpuMsOf(pid)]));
  };
  const before = await read();
  return async () =>
    [...(await read())].reduce((sum, [pid, ms]) => sum + Math.max(0, ms - (before.get(pid) ?? 0)), 0);
}

function cpuMsOf(pid: number): number {
  try {
    return parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8')) / 1e6;
  } catch (error) {
    // It was an idle connection, and has just been closed.
    if (process.platform === 'linux') return 0;
    throw error;
  }
}

/** The share of the next `seconds` in which some replica holds the lock that orders appends. */
export async function shareOfTimeLocked(db: pg.Pool, seconds: number): Promise<number> {
  const end = performance.now() + seconds * 1000;
  let [samples, locked] = [0, 0];
  for (; performance.now() < end; samples++) {
    const { rows } = await db.query("SELECT FROM pg_locks WHERE locktype = 'advisory' AND granted");
    locked += rows.length;
    await sleep(LOCK_SAMPLE_MS);
  }
  return locked / samples;
}

export interface CountingRelay {
  readonly url: string;
  roundTrips(): number;
  close(): void;
}

/** Stands before the database at `url`, and counts each time that a client speaks after it was answered. */
export async function countingRelay(url: string): Promise<CountingRelay> {
  const { hostname, port } = new URL(url);
  let roundTrips = 0;
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: hostname, port: Number(port), noDelay: true });
    let wasAnswered = true;
    client.on('error', () => server.destroy());
    server.on('error', () => client.destroy());
    client.on('data', () => {
      if (wasAnswered) roundTrips++;
      wasAnswered = false;
    });
    server.on('data', () => (wasAnswered = true));
    client.pipe(server).pipe(client);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    url: url.replace(`:${port}/`, `:${(relay.address() as AddressInfo).port}/`),
    roundTrips: () => roundTrips,
    close: () => relay.close(),
  };
}
