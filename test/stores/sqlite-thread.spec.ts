import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { NO_STREAM, openEventStore, StoreUnavailable } from '@whichone/stores';
import Sqlite from 'better-sqlite3';
import { tempFolder } from '../support/service.js';
import { storeContract } from './contract.js';
import { closedAfterTest, eventually, readTexts, saying } from './fixtures.js';

const mockThreads = [];

// A thread cannot load TypeScript, so it gets the built file.
jest.mock('node:worker_threads', () => {
  const threads = jest.requireActual('node:worker_threads');
  class Worker extends threads.Worker {
    constructor(url, options) {
      super(new URL(url.href.replace('/libs/stores/', '/dist$&')), options);
      mockThreads.push(this);
    }
  }
  return { ...threads, Worker };
});

let data: string;
let file: string;

const open = (options = {}) => openEventStore({ data, writesOnThread: true, ...options });
const onDisk = () =>
  readdirSync(data)
    .map((name) => readFileSync(join(data, name), 'latin1'))
    .join();

beforeEach(() => {
  data = tempFolder();
  file = join(data, 'events.db');
});

describe('the contract on SQLite, written on a thread', () => {
  storeContract({ open, farPosition: '999999999' });
});

it('goes on reading while a write waits for a lock', async () => {
  const store = await closedAfterTest(open());
  await store.append('s', NO_STREAM, saying('a'));
  const other = new Sqlite(file).exec('BEGIN IMMEDIATE');
  const appended = store.append('s', 0, saying('b'));
  for (let tick = 0; tick < 3; tick++) await new Promise(setImmediate);
  expect(await readTexts(store, 's')).toEqual(['a']);
  other.close();
  await appended;
  expect(await readTexts(store, 's')).toEqual(['a', 'b']);
});

it('is unavailable while the lock is held for long', async () => {
  const store = await closedAfterTest(open());
  await store.append('s', NO_STREAM, saying('a'));
  const other = new Sqlite(file).exec('BEGIN IMMEDIATE');
  await expect(store.append('s', 0, saying('b'))).rejects.toThrow(
    new StoreUnavailable('SQLite: database is locked'),
  );
  other.close();
});

it('fails the write of a thread that ends, and takes it again on a new one', async () => {
  const onProblem = jest.fn();
  const store = await closedAfterTest(open({ onProblem }));
  await store.append('s', NO_STREAM, saying('a'));
  const append = saying('b');
  const ended = mockThreads.at(-1).terminate();
  await expect(store.append('s', 0, append)).rejects.toThrow(StoreUnavailable);
  await ended;
  await store.append('s', 0, append);
  expect(await readTexts(store, 's')).toEqual(['a', 'b']);
  await store.close();
  expect(onProblem.mock.calls).toEqual([['the thread that writes to SQLite ended: it was stopped']]);
});

it('is unavailable while a commit hangs, and knows it for a resend once it has landed', async () => {
  const store = await closedAfterTest(open());
  await store.append('s', NO_STREAM, saying('a'));
  const thread = mockThreads.at(-1);
  const held = jest.spyOn(thread, 'postMessage').mockImplementationOnce(() => undefined);
  const append = saying('b');
  await expect(store.append('s', 0, append)).rejects.toThrow(/has not finished a commit/);
  await expect(store.append('t', NO_STREAM, saying('c'))).rejects.toThrow(StoreUnavailable);
  await expect(store.ping()).rejects.toThrow(StoreUnavailable);

  thread.postMessage(held.mock.calls[0][0]);
  await eventually(() => store.ping());
  await store.append('s', 0, append);
  expect([await readTexts(store, 's'), await readTexts(store, 't')]).toEqual([['a', 'b'], []]);
});

it.each(['waits', 'closes'])(
  'finishes the purge of a thread that ended, when the store only %s',
  async (then) => {
    const store = await closedAfterTest(open());
    await store.append('s', NO_STREAM, saying('aardvark'));
    // A reader of the old pages holds the purge up.
    const reader = new Sqlite(file, { readonly: true }).exec('BEGIN; SELECT * FROM commits');
    await store.supplant('s', 0, saying('gone'));
    await mockThreads.at(-1).terminate();
    reader.close();
    expect(onDisk()).toContain('aardvark');

    if (then === 'closes') await store.close();
    await eventually(() => expect(onDisk()).not.toContain('aardvark'), 10_000);
  },
);

it('does not begin a new log behind the readers when its file is gone', async () => {
  const store = await closedAfterTest(open());
  await store.append('s', NO_STREAM, saying('a'));
  await mockThreads.at(-1).terminate();
  rmSync(file);
  await expect(store.append('t', NO_STREAM, saying('b'))).rejects.toThrow(/events.db was removed/);
  expect(existsSync(file)).toBe(false);
});

it('erases from every file, while it runs and as it closes', async () => {
  const store = await open();
  const ended = once(mockThreads.at(-1), 'exit');
  for (const secret of ['aardvark', 'zebra']) await store.append(secret[0], NO_STREAM, saying(secret));

  await store.supplant('a', 0, saying('gone'));
  await eventually(() => expect(onDisk().match(/aardvark|zebra/g)).toEqual(['zebra']));
  await store.supplant('z', 0, saying('gone'));
  await store.close();
  expect(onDisk()).not.toContain('zebra');
  expect([await ended, readdirSync(data)]).toEqual([[0], ['events.db']]);
});
