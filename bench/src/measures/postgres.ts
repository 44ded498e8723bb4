import pg from 'pg';
import { ORDINARY } from '../harness/conversations.js';
import { withPostgres } from '../harness/database.js';
import { catchUp, CONNECTIONS, throughput, warmUp } from '../harness/load.js';
import { newFolder, startWhichone, stopAll, type Server } from '../harness/processes.js';
import { atLeast, figure, type Figure, type Measure, type Plan } from '../harness/report.js';
import { ratios, sideBySide } from '../harness/statistics.js';

const ROW = 'x'.repeat(1000);

/** One and two replicas on a throwaway cluster, beside SQLite and the plainest use of the same database. */
export const postgres: Measure = (plan) => withPostgres((url) => compare(url, plan));

async function compare(url: string, { rounds, seconds, scale }: Plan): Promise<Figure[]> {
  const startReplica = (): Promise<Server> => startWhichone(newFolder(), '--store', url, '--role', 'api');
  const [sqlite, one, two] = await Promise.all([startWhichone(), startReplica(), startReplica()]);
  const pool = new pg.Pool({ connectionString: url, max: CONNECTIONS });
  await pool.query('CREATE TABLE plain (id bigserial PRIMARY KEY, body text)');

  const contenders = {
    sqlite: () => throughput([sqlite], ORDINARY, { seconds }),
    lagMs: () => catchUp(sqlite),
    one: () => throughput([one], ORDINARY, { seconds }),
    two: () => throughput([one, two], ORDINARY, { seconds }),
    inserts: () => insertRate(pool, seconds),
  };
  for (const server of [sqlite, one, two]) await warmUp(server, ORDINARY, scale);
  await catchUp(sqlite);
  const rates = await sideBySide(rounds, contenders);
  await Promise.all([stopAll(sqlite, one, two), pool.end()]);
  return [
    figure('SQLite, turns a second', rates.sqlite),
    figure('PostgreSQL, one replica', rates.one),
    figure('PostgreSQL, two replicas', rates.two),
    figure('Single-row inserts through pg, a second', rates.inserts),
    figure('One replica ÷ SQLite', ratios(rates.one, rates.sqlite), atLeast(0.5)),
  ];
}

async function insertRate(pool: pg.Pool, seconds: number): Promise<number> {
  const end = performance.now() + seconds * 1000;
  let inserted = 0;
  const insertUntilEnd = async (): Promise<void> => {
    for (; performance.now() < end; inserted++)
      await pool.query('INSERT INTO plain (body) VALUES ($1)', [ROW]);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, insertUntilEnd));
  return inserted / seconds;
}
