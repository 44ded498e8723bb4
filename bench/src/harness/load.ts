import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from './connection.js';
import { sessionsOf, type Step } from './conversations.js';
import type { Server } from './processes.js';

export const CONNECTIONS = 32;

export type Until = { readonly seconds: number } | { readonly requests: number };

/** Runs `work` on each of the connections, which are spread over `servers`. */
async function onEachConnection(
  servers: readonly Server[],
  work: (connection: Connection, index: number) => Promise<void>,
  statuses?: readonly number[],
): Promise<void> {
  const opening = servers.flatMap(({ port }) =>
    Array.from({ length: CONNECTIONS / servers.length }, () => Connection.open(port, statuses)),
  );
  const connections = await Promise.all(opening);
  await Promise.all(connections.map(work));
  for (const connection of connections) connection.close();
}

/** Requests a second, when each connection sends its next as soon as it has an answer. */
export async function throughput(
  servers: readonly Server[],
  steps: readonly Step[],
  until: Until,
  tenants?: readonly string[],
): Promise<number> {
  const start = performance.now();
  let answered = 0;
  await onEachConnection(servers, async (connection) => {
    const requests = sessionsOf(steps, tenants);
    const hasMore = (sent: number): boolean =>
      'seconds' in until
        ? performance.now() - start < until.seconds * 1000
        : sent < until.requests / CONNECTIONS;
    for (let sent = 0; hasMore(sent); sent++, answered++) await connection.post(requests.next().value);
  });
  return answered / ((performance.now() - start) / 1000);
}

/** By a number of requests, since in a fixed time a slow machine would still be compiling. */
export async function warmUp(
  server: Server,
  steps: readonly Step[],
  scale: number,
  tenants?: readonly string[],
): Promise<void> {
  await throughput([server], steps, { requests: 25_000 * scale }, tenants);
}

/** Milliseconds for each request at a fixed rate. A request that a slow answer held up counts from when it was due. */
export async function latencies(
  server: Server,
  steps: readonly Step[],
  rate: number,
  seconds: number,
  tenants?: readonly string[],
  statuses?: readonly number[],
): Promise<number[]> {
  const start = performance.now() + 100;
  const samples: number[] = [];
  await onEachConnection(
    [server],
    async (connection, index) => {
      const requests = sessionsOf(steps, tenants);
      for (let slot = index; slot < rate * seconds; slot += CONNECTIONS) {
        const due = start + (slot / rate) * 1000;
        const isEarly = performance.now() < due;
        if (isEarly) await sleep(due - performance.now());
        const from = isEarly ? performance.now() : due;
        await connection.post(requests.next().value);
        samples.push(performance.now() - from);
      }
    },
    statuses,
  );
  return samples;
}

/** Waits until the read models hold everything written so far, and says how many milliseconds that took. */
export async function catchUp({ url }: Server): Promise<number> {
  const start = Date.now();
  for (;;) {
    const { asOf } = (await (await fetch(`${url}/v1/sessions?limit=1`)).json()) as { asOf?: string };
    if (asOf !== undefined && Date.parse(asOf) >= start) return Date.now() - start;
    await sleep(10);
  }
}
