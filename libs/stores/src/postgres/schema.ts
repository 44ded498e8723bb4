import { StoreUnusable } from '@whichone/engine/ports';
import pg from 'pg';
import { ANSWER_TIMEOUT_MS, messageOf, NewerStoreFormat, NoStore } from '../errors.js';
import { MIGRATION_LOCK, MIGRATIONS } from './migrations.js';
import { isAboutTls, lacksTls, urlsToTry } from './ssl-mode.js';

const MIGRATION_TIMEOUT_MS = 60_000;

/**
 * Checks the database, and brings its schema up to date unless `readOnly`.
 *
 * @returns the URL with which `pg` reaches it
 * @throws StoreUnusable
 */
export async function prepareDatabase(givenUrl: string, readOnly: boolean): Promise<string> {
  const { client, url } = await connect(givenUrl);
  const database = nameOf(client);
  try {
    await client.query('BEGIN ISOLATION LEVEL READ COMMITTED');
    await client.query(`SET LOCAL idle_in_transaction_session_timeout = ${MIGRATION_TIMEOUT_MS / 2}`);
    await client.query(`SELECT ${MIGRATION_LOCK}`);
    const format = await formatOf(client);
    if (format > MIGRATIONS.length) throw new NewerStoreFormat(database, format, MIGRATIONS.length);
    if (format < MIGRATIONS.length) {
      if (readOnly) throw new NoStore(`there is no event store of this version in ${database}`);
      await migrate(client, format);
    }
    await client.query('COMMIT');
    return url;
  } catch (error) {
    throw error instanceof StoreUnusable
      ? error
      : new StoreUnusable(`cannot use ${database}: ${messageOf(error)}`);
  } finally {
    await client.end();
  }
}

const nameOf = ({ host, port }: pg.Client): string => `the PostgreSQL database at ${host}:${port}`;

async function connect(givenUrl: string): Promise<{ client: pg.Client; url: string }> {
  // Past a "/", "?" or "#" in a password, the rest would be taken for other parts, which errors quote.
  if (/^[^/]*\/\/[^@/?#]*:[^@/?#]*[/?#][^=]*@/.test(givenUrl)) {
    throw new StoreUnusable('the store URL is malformed: percent-encode any "/", "?" or "#" in its password');
  }
  let refusal: string | undefined;
  for (const url of urlsToTry(givenUrl)) {
    const client = clientFor(url).on('error', () => undefined);
    try {
      await client.connect();
      return { client, url };
    } catch (error) {
      await client.end();
      if (refusal === undefined || !lacksTls(error))
        refusal = `cannot use ${nameOf(client)}: ${messageOf(error)}`;
      if (!isAboutTls(error)) break;
    }
  }
  throw new StoreUnusable(refusal);
}

function clientFor(url: string): pg.Client {
  try {
    return new pg.Client({
      connectionString: url,
      connectionTimeoutMillis: 2 * ANSWER_TIMEOUT_MS,
      query_timeout: MIGRATION_TIMEOUT_MS,
    });
  } catch (error) {
    throw new StoreUnusable(`cannot use the store URL: ${messageOf(error)}`);
  }
}

async function formatOf(client: pg.Client): Promise<number> {
  const tables = await client.query(
    "SELECT FROM pg_tables WHERE schemaname = 'whichone' AND tablename = 'store'",
  );
  if (tables.rowCount === 0) return 0;
  const { rows } = await client.query<{ format: number }>('SELECT format FROM whichone.store');
  return rows[0]?.format ?? 0;
}

async function migrate(client: pg.Client, from: number): Promise<void> {
  const encodings = await client.query("SELECT WHERE getdatabaseencoding() IN ('UTF8', 'SQL_ASCII')");
  if (encodings.rowCount === 0) throw new Error('its encoding must be UTF8');
  // IF NOT EXISTS would still demand the right to create schemas from a user who was given this one.
  const schemas = await client.query("SELECT FROM pg_namespace WHERE nspname = 'whichone'");
  if (schemas.rowCount === 0) await client.query('CREATE SCHEMA whichone');
  for (const migration of MIGRATIONS.slice(from)) await client.query(migration);
  await client.query('UPDATE whichone.store SET format = $1', [MIGRATIONS.length]);
}
