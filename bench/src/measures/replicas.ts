import { cpus } from 'node:os';
import pg from 'pg';
import { ORDINARY } from '../harness/conversations.js';
import { countingRelay, databaseCpuClock, shareOfTimeLocked, withPostgres } from '../harness/database.js';
import { throughput } from '../harness/load.js';
import { newFolder, type Server, startWhichone, stopAll } from '../harness/processes.js';
import { atMost, figure, type Figure, type Measure, type Plan } from '../harness/report.js';
import { ratios } from '../harness/statistics.js';

const FLEETS = [1, 2, 4] as const;
/** The fourth replica works in few rounds, and must not be measured while its code is still being compiled. */
const WARM_UP_REQUESTS = 8000;
/** What "flat" allows, between the largest fleet and the smallest. */
const FLAT = atMost(1.25);

/** A figure's name, and its value in one round. */
type Sample = Readonly<Record<string, number>>;
type Probe = (replicas: readonly Server[]) => Promise<Sample>;

const REPLICA_CPU = "Replicas' CPU a turn, ms";
const DATABASE_CPU = "PostgreSQL's CPU a turn, ms";
const ROUND_TRIPS = 'Round trips a turn';

/** Whether more replicas make a turn dearer, and whether it is the cores or the append lock that limits them. */
export const replicas: Measure = (plan) =>
  withPostgres(async (url) => {
    const db = new pg.Pool({ connectionString: url, max: 1 });
    const costs = await acrossFleets(url, plan, (fleet) => profile(fleet, db, plan.seconds));
    await db.end();

    // The relay costs CPU too, so it has rounds of its own.
    const relay = await countingRelay(url);
    const trips = await acrossFleets(relay.url, plan, async (fleet) => {
      const before = relay.roundTrips();
      const { turns } = await load(fleet, plan.seconds);
      return { [ROUND_TRIPS]: (relay.roundTrips() - before) / turns };
    });
    relay.close();
    return [...costs, ...trips];
  });

async function acrossFleets(url: string, { rounds, scale }: Plan, probe: Probe): Promise<Figure[]> {
  const all = await Promise.all(
    Array.from({ length: Math.max(...FLEETS) }, () =>
      startWhichone(newFolder(), '--store', url, '--role', 'api'),
    ),
  );
  for (const replica of all) await throughput([replica], ORDINARY, { requests: WARM_UP_REQUESTS * scale });
  const samples = FLEETS.map((): Sample[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, size] of FLEETS.entries()) samples[index]?.push(await probe(all.slice(0, size)));
  }
  await stopAll(...all);

  return Object.keys(samples[0]?.[0] ?? {}).flatMap((name) => {
    const values = samples.map((fleet) => fleet.map((sample) => sample[name] ?? NaN));
    const figures = FLEETS.map((size, index) => figure(`${name}: ${size}`, values[index] ?? []));
    if (![REPLICA_CPU, DATABASE_CPU, ROUND_TRIPS].includes(name)) return figures;
    return [...figures, figure(`${name}: 4 ÷ 1`, ratios(values.at(-1) ?? [], values[0] ?? []), FLAT)];
  });
}

/** Each replica has as many users as it would have alone, since more users are why one adds replicas. */
async function load(fleet: readonly Server[], seconds: number): Promise<{ rate: number; turns: number }> {
  const start = performance.now();
  const runs = await Promise.all(
    fleet.map(async (replica) => {
      const rate = await throughput([replica], ORDINARY, { seconds });
      return (rate * (performance.now() - start)) / 1000;
    }),
  );
  const turns = sum(runs);
  return { rate: (turns * 1000) / (performance.now() - start), turns };
}

async function profile(fleet: readonly Server[], db: pg.Pool, seconds: number): Promise<Sample> {
  const replicaCpu = async (): Promise<number> =>
    sum(await Promise.all(fleet.map(async (replica) => (await replica.usage()).cpuMs)));
  const [cpuBefore, databaseCpu, idleBefore] = [await replicaCpu(), await databaseCpuClock(db), idleMs()];
  const [{ rate, turns }, locked] = await Promise.all([load(fleet, seconds), shareOfTimeLocked(db, seconds)]);
  return {
    'Turns a second': rate,
    'Share of the cores that is idle': (idleMs() - idleBefore) / (cpus().length * seconds * 1000),
    'Share of the time that the append lock is held': locked,
    [REPLICA_CPU]: ((await replicaCpu()) - cpuBefore) / turns,
    [DATABASE_CPU]: (await databaseCpu()) / turns,
  };
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const idleMs = (): number => sum(cpus().map(({ times }) => times.idle));
