import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { NO_STREAM, openEventStore, UnknownPosition } from '@whichone/stores';
import { query } from '../support/postgres-cluster.js';
import { describeWithPostgres } from '../support/postgres.js';
import { tempFolder } from '../support/service.js';
import { storeContract } from './contract.js';
import { damageContract, inSql } from './damage-contract.js';
import { afterTest, closedAfterTest, readTexts, refusal, saying, watch } from './fixtures.js';
import { outageContract } from './outage-contract.js';

const open = (url: string, readOnly = false) => closedAfterTest(openEventStore({ data: '', url, readOnly }));
const nameOf = (url: string) => new URL(url).pathname.slice(1);

describeWithPostgres('PostgreSQL', (postgres) => {
  let url: string;

  describe('the contract', () => {
    beforeAll(async () => {
      url = await postgres.createDatabase();
      await query(url, `ALTER DATABASE ${nameOf(url)} SET default_transaction_isolation = 'repeatable read'`);
    });

    storeContract({
      open: (options) => openEventStore({ data: '', url, ...options }),
      farPosition: '999999999',
    });
    damageContract({ open: () => open(url), ...inSql('whichone.', (sql) => query(url, sql)) });
    outageContract({ url: () => url, stop: () => postgres.stop('immediate'), start: () => postgres.start() });
  });

  describe('in a new database', () => {
    beforeEach(async () => {
      url = await postgres.createDatabase();
    });

    it('makes one schema when replicas start together', async () => {
      const stores = await Promise.all(Array.from({ length: 6 }, () => open(url)));
      expect(new Set(await Promise.all(stores.map((store) => store.identity()))).size).toBe(1);
    });

    it('needs no more than a schema of its own', async () => {
      await query(url, "CREATE USER modest PASSWORD 'modest'; CREATE SCHEMA whichone AUTHORIZATION modest");
      const store = await open(url.replace(/\/\/.*@/, '//modest:modest@'));
      await store.append('s', NO_STREAM, saying('a'));
      expect(await readTexts(store, 's')).toEqual(['a']);
    });

    it('takes its password from PGPASSWORD, as the compose file gives it', async () => {
      const env = jest.replaceProperty(process, 'env', { ...process.env, PGPASSWORD: postgres.password });
      afterTest(() => env.restore());
      const store = await open(url.replace(`:${postgres.password}`, ''));
      expect(await store.end()).toBe('0');
    });

    it('creates nothing when it is read-only', async () => {
      expect(await refusal(open(url, true))).toMatch(/no event store/);
      expect(await query(url, "SELECT FROM pg_namespace WHERE nspname = 'whichone'")).toEqual([]);
    });

    it('refuses a newer format', async () => {
      await open(url);
      await query(url, 'UPDATE whichone.store SET format = format + 1');
      expect(await refusal(open(url))).toMatch(/newer version of Whichone/);
    });

    it('refuses an encoding that cannot hold every text', async () => {
      await query(url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
      expect(await refusal(open(url.replace(nameOf(url), 'latin')))).toMatch(/encoding must be UTF8/);
    });

    it.each([
      ['hush', /password authentication failed/],
      ['hush@hush', /password authentication failed/],
      ['12/hush', /percent-encode/],
      ['hush#hush', /percent-encode/],
    ])('does not repeat the wrong password %s', async (password, cause) => {
      const message = await refusal(open(url.replace(postgres.password, password)));
      expect(message).toMatch(cause);
      expect(message).not.toContain('hush');
    });

    it('does not skip a position that is slow to commit', async () => {
      const [slow, quick] = [await open(url), await open(url)];
      await query(
        url,
        `CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.5); RETURN NULL; END';
         CREATE TRIGGER dawdle AFTER INSERT ON whichone.commits FOR EACH ROW WHEN (NEW.stream = 'slow')
         EXECUTE FUNCTION dawdle()`,
      );
      const watcher = watch(quick, null);
      const appending = slow.append('slow', NO_STREAM, saying('first'));
      while (!(await query(url, 'SELECT is_called FROM whichone.commits_position_seq'))[0].is_called);
      await Promise.all([appending, quick.append('quick', NO_STREAM, saying('second'))]);
      await watcher.sees(['first', 'second']);
    });

    it('is restored from a dump, and tells a subscriber that is ahead of it', async () => {
      const dump = join(tempFolder(), 'whichone.dump');
      const store = await open(url);
      await store.append('s', NO_STREAM, saying('kept \0 \ud83d'));
      await store.append('erased', NO_STREAM, saying('secret'));
      await store.supplant('erased', 0, saying('gone'));
      execFileSync(join(postgres.programs, 'pg_dump'), ['-Fc', '-n', 'whichone', '-f', dump, url]);
      await store.append('s', 0, saying('lost'));

      const copy = await postgres.createDatabase();
      execFileSync(join(postgres.programs, 'pg_restore'), ['--no-owner', '-d', copy, dump]);
      const restored = await open(copy);
      expect(await restored.identity()).toBe(await store.identity());
      await expect(watch(restored, await store.end()).ended).rejects.toThrow(UnknownPosition);
      await restored.append('s', 0, saying('new'));
      await watch(restored, null).sees(['kept \0 \ud83d', 'gone', 'new']);
    });
  });
});
