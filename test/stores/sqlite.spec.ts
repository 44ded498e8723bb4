import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_STREAM, openEventStore, openMemoryStore, StoreUnavailable } from '@whichone/stores';
import Sqlite from 'better-sqlite3';
import { tempFolder } from '../support/service.js';
import { storeContract } from './contract.js';
import { closedAfterTest, readTexts, refusal, saying } from './fixtures.js';

let data: string;
let file: string;

const open = (options = {}) => closedAfterTest(openEventStore({ data, ...options }));

beforeEach(() => {
  data = tempFolder();
  file = join(data, 'events.db');
});

describe('the contract on SQLite', () => {
  storeContract({ open: (options) => openEventStore({ data, ...options }), farPosition: '999999999' });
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
