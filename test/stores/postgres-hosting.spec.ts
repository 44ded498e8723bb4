// PostgreSQL as it is usually hosted: behind a pooler, over TLS, and with operators of its own.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { NO_STREAM, openEventStore } from '@whichone/stores';
import { expectRefusal } from '../cli/whichone.js';
import { startPgBouncer } from '../support/pgbouncer.js';
import { query } from '../support/postgres-cluster.js';
import { describeWithPostgres } from '../support/postgres.js';
import { describeWithProgram } from '../support/programs.js';
import { storeContract } from './contract.js';
import { closedAfterTest, eventually, readTexts, refusal, saying } from './fixtures.js';
import { expectNotReady, expectReadyAfter, say, serve } from './serve.js';

const open = (url: string, readOnly = false) => closedAfterTest(openEventStore({ data: '', url, readOnly }));

describeWithPostgres('hosted PostgreSQL', (postgres) => {
  describeWithProgram(
    'pgbouncer',
    'behind PgBouncer in transaction mode',
    (program) => {
      let pooler: Awaited<ReturnType<typeof startPgBouncer>>;
      beforeAll(async () => {
        pooler = await startPgBouncer(program, await postgres.createDatabase());
      });
      afterAll(() => pooler.stop());

      storeContract({
        open: (options) => openEventStore({ data: '', url: pooler.url, ...options }),
        farPosition: '999999999',
      });

      it("leaves nothing on the connection for the pool's other clients", async () => {
        const [writer, reader] = [await open(pooler.url), await open(pooler.url, true)];
        await writer.append('s', NO_STREAM, saying('a'));
        await writer.probeWrite();
        await expect(reader.append('s', 0, saying('b'))).rejects.toThrow('read-only transaction');
        expect(await readTexts(reader, 's')).toEqual(['a']);

        const leftovers = `
          SELECT name FROM pg_settings WHERE source = 'session' AND name <> 'application_name'
          UNION ALL SELECT name FROM pg_prepared_statements
          UNION ALL SELECT mode FROM pg_locks WHERE locktype = 'advisory'`;
        expect(await query(pooler.url, leftovers)).toEqual([]);
      });
    },
    ['/usr/sbin'],
  );

  it('is not ready while it is read-only, and a server does not start once it has been emptied', async () => {
    const url = await postgres.createDatabase();
    const service = await serve({ args: ['--store', url] });
    await say(service, 'one');

    await postgres.configure({ default_transaction_read_only: 'on' });
    await eventually(async () => expect((await service.call('GET', '/health/ready')).status).toBe(503));
    await expectNotReady(service, 'read-only transaction');
    await expectReadyAfter(service, () => postgres.configure({ default_transaction_read_only: 'off' }));
    expect((await say(service, 'two')).body.turn).toBe(2);
    await eventually(async () => expect((await service.ok('GET', '/v1/analytics/grounding')).turns).toBe(2));

    await query(url, 'UPDATE whichone.store SET identity = gen_random_uuid()');
    await expectNotReady(service, 'emptied or replaced');
    await service.stop();
    await query(url, 'DROP SCHEMA whichone CASCADE');
    await expectRefusal(['serve', '--port', '0', '--data', service.data, '--store', url], 'hold 2 turns');
  });

  describeWithProgram('openssl', 'sslmode', (openssl) => {
    let url: string;
    let certificate: string;
    const dumps = (url: string) => {
      try {
        execFileSync(join(postgres.programs, 'pg_dump'), ['--schema-only', url], { stdio: 'ignore' });
        return true;
      } catch {
        return false;
      }
    };
    const opens = (url: string) =>
      open(url)
        .then((store) => store.probeWrite())
        .then(
          () => true,
          () => false,
        );

    beforeAll(async () => {
      url = await postgres.createDatabase();
    });

    it.each([
      ['prefer', true],
      ['require', false],
    ])('%s means what it does to pg_dump, on a server without TLS', async (mode, works) => {
      expect([await opens(`${url}?sslmode=${mode}`), dumps(`${url}?sslmode=${mode}`)]).toEqual([
        works,
        works,
      ]);
    });

    describe('on a server that demands TLS, with a certificate that it signed for another name', () => {
      beforeAll(async () => {
        certificate = await postgres.demandTls(openssl);
      });

      it.each([
        ['', true],
        ['sslmode=disable', false],
        ['sslmode=allow', true],
        ['sslmode=prefer', true],
        ['sslmode=require', true],
        ['sslmode=require&sslrootcert=CERTIFICATE', true],
        ['sslmode=verify-ca', false],
        ['sslmode=verify-ca&sslrootcert=CERTIFICATE', true],
        ['sslmode=verify-full&sslrootcert=CERTIFICATE', false],
      ])('"%s" means what it does to pg_dump', async (parameters, works) => {
        const full = `${url}?${parameters.replace('CERTIFICATE', certificate)}`;
        expect([await opens(full), dumps(full)]).toEqual([works, works]);
      });

      it("still takes pg's own parameters, and says why it refuses a certificate", async () => {
        expect(await opens(`${url}?sslmode=require&uselibpqcompat=true`)).toBe(true);
        expect(await opens(`${url}?sslmode=no-verify`)).toBe(true);
        for (const parameters of ['sslmode=verify-full', 'sslrootcert=system', 'ssl=true'])
          expect(await refusal(open(`${url}?${parameters}`))).toMatch(/self.signed certificate/);
      });
    });
  });
});
