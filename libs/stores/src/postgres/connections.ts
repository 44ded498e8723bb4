import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailable } from '@whichone/engine/ports';
import pg from 'pg';
import { ANSWER_TIMEOUT_MS, messageOf } from '../errors.js';

/*
 * Whatever the server's defaults are: appends rely on READ COMMITTED and must be durable, and a plan that was
 * made while a table was small must still use the index once it has grown.
 */
const begin = (readOnly: boolean): string => `
  BEGIN ISOLATION LEVEL READ COMMITTED ${readOnly ? 'READ ONLY' : ''};
  SET LOCAL statement_timeout = ${ANSWER_TIMEOUT_MS};
  SET LOCAL idle_in_transaction_session_timeout = ${ANSWER_TIMEOUT_MS};
  SET LOCAL enable_seqscan = off;
  SET LOCAL enable_bitmapscan = off;
  SET LOCAL jit = off;
  SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`;

/**
 * A pool on which every failure, a server's silence included, is a prompt `StoreUnavailable`.
 *
 * Behind a pooler such as PgBouncer, a connection is ours only for one transaction. So each statement has a
 * transaction with settings of its own, all sent in one round trip, and none is prepared under a name.
 */
export class Connections {
  private readonly pool: pg.Pool;
  private readonly begin: string;

  constructor(url: string, size: number, readOnly: boolean) {
    this.begin = begin(readOnly);
    this.pool = new pg.Pool({
      connectionString: url,
      fallback_application_name: 'whichone',
      max: size,
      pipeline: true,
      connectionTimeoutMillis: ANSWER_TIMEOUT_MS,
      query_timeout: ANSWER_TIMEOUT_MS,
      allowExitOnIdle: true,
    });
    // A connection broke. Its queries fail, if it had any, and the next finds out whether that matters.
    this.pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  }

  query<Row extends object>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return this.transact(sql, values, 'COMMIT');
  }

  /** Runs a statement and takes it back. */
  async rehearse(sql: string, ...values: unknown[]): Promise<void> {
    await this.transact(sql, values, 'ROLLBACK');
  }

  async close(): Promise<void> {
    if (this.pool.ending) return;
    await Promise.race([this.pool.end(), sleep(ANSWER_TIMEOUT_MS, undefined, { ref: false })]);
  }

  private async transact<Row extends object>(
    sql: string,
    values: unknown[],
    end: 'COMMIT' | 'ROLLBACK',
  ): Promise<Row[]> {
    let client: pg.PoolClient | undefined;
    try {
      client = await this.pool.connect();
      const { stream } = client.connection;
      stream.cork();
      const answers = Promise.all([
        client.query(this.begin),
        client.query<Row>(sql, values),
        client.query(end),
      ]);
      stream.uncork();
      const [, { rows }] = await answers;
      client.release();
      return rows;
    } catch (error) {
      // A new connection may fare better: this one keeps the defaults that the database had when it began.
      client?.release(true);
      // Only the message: the error's other fields can quote a row.
      throw new StoreUnavailable(`PostgreSQL: ${messageOf(error)}`);
    }
  }
}
