import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type EventStore, NO_STREAM, openEventStore, sqliteMaintenance } from '@whichone/stores';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { tempFolder } from '../support/service.js';
import { closedAfterTest, eventually, readTexts, saying } from './fixtures.js';

const open = (data: string) => closedAfterTest(openEventStore({ data }));

/** Text in which every few bytes name the session, so that any scrap of it can be traced. */
const wordsOf = (session: number, length: number) => `<w${session}>`.repeat(length / 6 + 1);

/** Reading a database's file drops this process's locks on it, which no other process needs here. */
function sessionsOnDisk(data: string) {
  const bytes = readdirSync(data).map((file) => readFileSync(join(data, file), 'latin1'));
  const found = new Set(bytes.join().match(/(?<=<w)\d+(?=>)/g));
  return [...found].map(Number).sort((a, b) => a - b);
}

/** Asking the files again and again would starve the purge, which runs on this thread. */
async function untilPurged(data: string) {
  const db = new Sqlite(join(data, 'events.db'), { readonly: true });
  const unfinished = db.prepare('SELECT count(*) FROM purges WHERE NOT finished').pluck();
  await eventually(() => expect(unfinished.get()).toBe(0)).finally(() => db.close());
}

async function talk(store: EventStore, session: number, length: number) {
  const stream = `s${session}`;
  const head = await store.head(stream);
  await store.append(stream, head, saying(wordsOf(session, length)));
  await store.saveSnapshot(stream, { revision: head + 1, body: `"${wordsOf(session, length * 2)}"` });
}

async function erase(store: EventStore, session: number) {
  await store.supplant(`s${session}`, await store.head(`s${session}`), saying('gone'));
}

it.each([1, 2])('leaves no byte of 225 among 300 interleaved sessions (seed %d)', async (seed) => {
  const data = tempFolder();
  const store = await open(data);
  const length = fc.oneof({ weight: 20, arbitrary: fc.nat(900) }, { weight: 1, arbitrary: fc.nat(20_000) });
  const lengths = fc.sample(fc.noBias(length), { seed, numRuns: 6000 });
  let sessions = fc.sample(fc.shuffledSubarray([...Array(300).keys()], { minLength: 300 }), {
    seed,
    numRuns: 1,
  })[0];

  for (let wave = 0; wave < 3; wave++) {
    for (let turn = 0; turn < 6; turn++)
      await Promise.all(sessions.map((n) => talk(store, n, lengths.pop()!)));
    await Promise.all(sessions.slice(0, 75).map((session) => erase(store, session)));
    sessions = sessions.slice(75);
    await untilPurged(data);
    expect(sessionsOnDisk(data)).toEqual(sessions.toSorted((a, b) => a - b));
  }
  for (const session of sessions) expect(await readTexts(store, `s${session}`)).toHaveLength(18);
});

it('gives space back when it is shrunk, and can still erase afterwards', async () => {
  const data = tempFolder();
  const file = join(data, 'events.db');
  const sessions = [...Array(200).keys()];
  const before = await open(data);
  for (let turn = 0; turn < 5; turn++) await Promise.all(sessions.map((n) => talk(before, n, 100 + 7 * n)));
  await Promise.all(sessions.filter((n) => n % 2).map((n) => erase(before, n)));
  await before.close();

  const { size } = statSync(file);
  await (await sqliteMaintenance()).shrink(data);
  expect(statSync(file).size).toBeLessThan(0.6 * size);

  const after = await open(data);
  await Promise.all(sessions.filter((n) => n % 2 === 0 && n !== 100).map((n) => erase(after, n)));
  await untilPurged(data);
  expect(sessionsOnDisk(data)).toEqual([100]);
  expect(await readTexts(after, 's100')).toHaveLength(5);
});

it('finishes a long purge after a crash', async () => {
  const [data, crashed] = [tempFolder(), tempFolder()];
  const store = await open(data);
  await talk(store, 2, 50);
  await Promise.all(Array.from({ length: 900 }, (_, n) => store.append('s1', n - 1, saying(wordsOf(1, 50)))));
  await erase(store, 1);
  cpSync(data, crashed, { recursive: true });
  expect(sessionsOnDisk(crashed)).toEqual([1, 2]);

  expect(await readTexts(await open(crashed), 's1')).toEqual(['gone']);
  await eventually(() => expect(sessionsOnDisk(crashed)).toEqual([2]));
});

it('finishes when it is closed', async () => {
  const data = tempFolder();
  const store = await open(data);
  await talk(store, 1, 50);
  await erase(store, 1);
  await store.close();
  expect(sessionsOnDisk(data)).toEqual([]);
});

it('goes on writing while a reader holds the old pages, and finishes when it lets go', async () => {
  const data = tempFolder();
  const store = await open(data);
  await talk(store, 1, 50);
  const [reader, observer] = [0, 1].map(() => new Sqlite(join(data, 'events.db'), { readonly: true }));
  reader.exec('BEGIN; SELECT * FROM commits');

  await erase(store, 1);
  await eventually(() => expect(observer.prepare('SELECT zeroed_below FROM purges').pluck().get()).toBe(1));
  await store.append('other', NO_STREAM, saying('a'));
  expect(sessionsOnDisk(data)).toEqual([1]);

  reader.close();
  await eventually(() => expect(sessionsOnDisk(data)).toEqual([]));
  observer.close();
});
