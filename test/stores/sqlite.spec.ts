import { copyFileSync, cpSync, existsSync, truncateSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_STREAM, openEventStore, openMemoryStore, StoreUnavailable } from '@whichone/stores';
import Sqlite from 'better-sqlite3';
import { tempFolder } from '../support/service.js';
import { storeContract } from './contract.js';
import { damageContract, inSql } from './damage-contract.js';
import { closedAfterTest, newStream, readTexts, refusal, saying } from './fixtures.js';

let data: string;
let file: string;

const open = (options = {}) => closedAfterTest(openEventStore({ data, ...options }));

beforeEach(() => {
  data = tempFolder();
  file = join(data, 'events.db');
});

describe('the contract on SQLite', () => {
  storeContract({ open: (options) => openEventStore({ data, ...options }), farPosition: '999999999' });
  damageContract({ open, ...inSql('', (sql) => new Sqlite(file).exec(sql).close()) });
});

describe('opening', () => {
  it('creates nothing when it is read-only', async () => {
    const missing = join(data, 'missing');
    expect(await refusal(open({ data: missing, readOnly: true }))).toBe(
      `there is no event store in ${missing}`,
    );
    expect(existsSync(missing)).toBe(false);
  });

  it('takes no writes when it is read-only', async () => {
    await (await open()).close();
    const reader = await open({ readOnly: true });
    await expect(reader.append('s', NO_STREAM, saying('a'))).rejects.toThrow(/readonly/);
  });

  it.each([
    ['a newer format', 'PRAGMA user_version = 2', /newer version of Whichone/],
    ["another program's database", 'PRAGMA application_id = 0', /not a Whichone event store/],
  ])('refuses %s, and leaves it as it is', async (_, change, cause) => {
    await (await open()).close();
    new Sqlite(file).exec(change).close();
    const before = readFileSync(file);
    expect(await refusal(open())).toMatch(cause);
    expect(await refusal(open({ readOnly: true }))).toMatch(cause);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  describe('beside the write-ahead log of a crash', () => {
    /** The file as it was long before the crash. */
    let early: string;

    beforeEach(async () => {
      const running = tempFolder();
      const fill = async (count: number) => {
        const store = await open({ data: running });
        await Promise.all(
          Array.from({ length: count }, () => store.append(newStream(), NO_STREAM, saying('x'.repeat(900)))),
        );
        return store;
      };
      await (await fill(50)).close();
      copyFileSync(join(running, 'events.db'), (early = join(tempFolder(), 'early.db')));
      await (await fill(500)).close();
      // Enough to grow the file. A log that changes only pages which the copy lacks would leave it sound.
      await fill(20);
      cpSync(running, data, { recursive: true });
    });

    it('opens its own file, however late that was touched', async () => {
      writeFileSync(file, readFileSync(file));
      expect(await (await open()).end()).toBe('570');
    });

    it.each([
      ['an earlier copy of the file', () => copyFileSync(early, file), /does not fit the write-ahead log/],
      ['an empty file', () => truncateSync(file), /is empty, but its write-ahead log is there/],
    ])('refuses %s, and leaves both as they are', async (_, replace, cause) => {
      replace();
      const both = () => Buffer.concat([readFileSync(file), readFileSync(`${file}-wal`)]);
      const before = both();
      expect(await refusal(open())).toMatch(cause);
      expect(both().equals(before)).toBe(true);
    });
  });

  it('refuses a file that is no database, and a folder that is a file', async () => {
    writeFileSync(file, 'a shopping list\n'.repeat(100));
    expect(await refusal(open())).toBe(`cannot use ${file}: file is not a database`);
    expect(await refusal(open({ data: file }))).toMatch(/^cannot use .*EEXIST/);
  });

  it('gives each store in memory a log of its own', async () => {
    const [one, other] = [await closedAfterTest(openMemoryStore()), await closedAfterTest(openMemoryStore())];
    await one.append('s', NO_STREAM, saying('a'));
    await one.supplant('s', 0, saying('gone'));
    expect([await readTexts(one, 's'), await readTexts(other, 's')]).toEqual([['gone'], []]);
  });
});

it('refuses writes beyond what it can queue, and takes the rest', async () => {
  const store = await open();
  const results = await Promise.allSettled(
    Array.from({ length: 10_002 }, (_, n) => store.append('s', n - 1, saying('a'))),
  );
  const refused = { status: 'rejected', reason: expect.any(StoreUnavailable) };
  expect(results.filter(({ status }) => status === 'rejected')).toEqual([refused, refused]);
  expect(await store.head('s')).toBe(9999);
});

it('is unavailable while another program holds the write lock', async () => {
  const store = await open();
  const other = new Sqlite(file).exec('BEGIN IMMEDIATE');
  const append = saying('a');
  await expect(store.append('s', NO_STREAM, append)).rejects.toThrow(StoreUnavailable);
  other.close();
  await store.append('s', NO_STREAM, append);
  expect(await readTexts(store, 's')).toEqual(['a']);
});
