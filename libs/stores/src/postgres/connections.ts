import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailable } from '@whichone/engine/ports';
import pg from 'pg';
import { ANSWER_TIMEOUT_MS, messageOf } from '../errors.js';

/*
 * Whatever the server's defaults are: appends rely on READ COMMITTED and must be durable, and a plan that was
 * cached while a table was small must still use the index once it has grown.
 */
const SESSION_SETTINGS = `
  SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
  SET statement_timeout = ${ANSWER_TIMEOUT_MS};
  SET enable_seqscan = off;
  SET enable_bitmapscan = off;
  SET jit = off;
`;

export interface Query {
  readonly name: string;
  readonly text: string;
}

/** A pool on which every failure, a server's silence included, is a prompt `StoreUnavailable`. */
export class Connections {
  private readonly pool: pg.Pool;

  constructor(url: string, size: number, readOnly: boolean) {
    const settings = SESSION_SETTINGS + (readOnly ? 'SET default_transaction_read_only = on' : '');
    this.pool = new pg.Pool({
      connectionString: url,
      fallback_application_name: 'whichone',
      max: size,
      connectionTimeoutMillis: ANSWER_TIMEOUT_MS,
      query_timeout: ANSWER_TIMEOUT_MS,
      allowExitOnIdle: true,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, whatever its types say
      onConnect: (client) => client.query(settings),
    });
    // An idle connection broke. The pool has dropped it, and the next query finds out whether that matters.
    this.pool.on('error', () => undefined);
  }

  async query<Row extends object>(query: Query, ...values: unknown[]): Promise<Row[]> {
    try {
      return (await this.pool.query<Row>({ ...query, values })).rows;
    } catch (error) {
      // Only the message: the error's other fields can quote a row.
      throw new StoreUnavailable(`PostgreSQL: ${messageOf(error)}`);
    }
  }

  async close(): Promise<void> {
    if (this.pool.ending) return;
    await Promise.race([this.pool.end(), sleep(ANSWER_TIMEOUT_MS, undefined, { ref: false })]);
  }
}
