import { randomUUID } from 'node:crypto';
import {
  AppendTooLarge,
  type EventStore,
  MAX_APPEND_BYTES,
  NO_STREAM,
  RevisionConflict,
  StoreUnavailable,
} from '@whichone/stores';
import { closedAfterTest, eventually, newStream, readTexts, saying, textsOf } from './fixtures.js';
import type { Subject } from './subject.js';
import { subscriptionContract } from './subscription-contract.js';

const AWKWARD = [
  '\0',
  'half \ud83d',
  '\udc00',
  '\\u0000',
  "'; DROP TABLE commits; --",
  '$1 $&',
  'שלום 🙂',
  '{"a",b}',
];

/** What every store promises. */
export function storeContract(subject: Subject) {
  const open = (options?: { readOnly: boolean }) => closedAfterTest(subject.open(options));
  let store: EventStore;
  let stream: string;

  beforeEach(async () => {
    store = await open();
    stream = newStream();
  });

  describe('appending', () => {
    it('knows nothing of a new stream', async () => {
      expect(await store.head(stream)).toBe(NO_STREAM);
      expect(await store.read(stream, NO_STREAM, 10)).toEqual([]);
      expect(await store.loadSnapshot(stream)).toBeUndefined();
    });

    it('numbers events from 0 and gives each append back whole, through any handle', async () => {
      const [first, second] = [saying('a', 'b', 'c'), saying('d')];
      await store.append(stream, NO_STREAM, first);
      await store.append(stream, 2, second);

      const reader = await open({ readOnly: true });
      expect(await reader.head(stream)).toBe(3);
      expect(await reader.read(stream, NO_STREAM, 10)).toEqual([
        { stream, firstRevision: 0, ...first },
        { stream, firstRevision: 3, ...second },
      ]);
      expect(await reader.identity()).toBe(await store.identity());
    });

    it('returns any text exactly', async () => {
      const data = JSON.parse('{"__proto__":{"$maxCount":1},"z":[null,1e21,0.1],"a":{}}');
      const events = [...saying(...AWKWARD).events, { id: randomUUID(), type: 'Odd', data }];
      await store.append(stream, NO_STREAM, { metadata: { AWKWARD }, events });
      const [commit] = await store.read(stream, NO_STREAM, 1);
      expect(JSON.stringify(commit.events)).toBe(JSON.stringify(events));
      expect(commit.metadata).toEqual({ AWKWARD });
    });

    it.each([NO_STREAM, 0, 2, 7])('refuses expected revision %d of a stream at 1', async (expected) => {
      await store.append(stream, NO_STREAM, saying('a', 'b'));
      await expect(store.append(stream, expected, saying('c'))).rejects.toThrow(RevisionConflict);
      expect(await readTexts(store, stream)).toEqual(['a', 'b']);
    });

    it('refuses to continue a stream that does not exist', async () => {
      await expect(store.append(stream, 0, saying('a'))).rejects.toThrow(RevisionConflict);
    });

    it('lets one of many racing appends win, and the losers fail nobody else', async () => {
      const handles = [store, await open()];
      const bystander = newStream();
      const racing = Promise.allSettled(
        Array.from({ length: 12 }, (_, n) =>
          handles[n % 2].append(stream, NO_STREAM, saying(...'abc'.slice(n % 3))),
        ),
      );
      await store.append(bystander, NO_STREAM, saying('fine'));

      const losers = (await racing).filter((result) => result.status === 'rejected');
      expect(losers.map(({ reason }) => reason.name)).toEqual(Array(11).fill('RevisionConflict'));
      expect(await store.read(stream, NO_STREAM, 10)).toHaveLength(1);
      expect(await readTexts(store, bystander)).toEqual(['fine']);
    });

    it('takes an append that is sent again as done: at once, later and from elsewhere', async () => {
      const append = saying('a', 'b');
      await Promise.all([store.append(stream, NO_STREAM, append), store.append(stream, NO_STREAM, append)]);
      await store.append(stream, 1, saying('c'));
      await (await open()).append(stream, NO_STREAM, append);
      expect(await readTexts(store, stream)).toEqual(['a', 'b', 'c']);
    });

    it('takes an append just under the size limit, and refuses one over it in bytes', async () => {
      await expect(store.append(stream, NO_STREAM, saying('é'.repeat(MAX_APPEND_BYTES / 2)))).rejects.toThrow(
        AppendTooLarge,
      );
      const large = 'x'.repeat(MAX_APPEND_BYTES - 200);
      await store.append(stream, NO_STREAM, saying(large));
      expect(await readTexts(store, stream)).toEqual([large]);
    });

    it('finishes the appends that it accepted when it closes, and takes no more', async () => {
      const accepted = store.append(stream, NO_STREAM, saying('a'));
      await store.close();
      await accepted;
      await expect(store.append(stream, 0, saying('b'))).rejects.toThrow(StoreUnavailable);
      await expect(store.end()).rejects.toThrow(StoreUnavailable);
      expect(await readTexts(await open(), stream)).toEqual(['a']);
    });
  });

  describe('reading', () => {
    it.each([
      [NO_STREAM, 1, 'abc'],
      [NO_STREAM, 2, 'abcd'],
      [0, 1, 'abc'],
      [1, 2, 'abcd'],
      [2, 9, 'def'],
      [4, 1, 'ef'],
      [5, 9, ''],
      [99, 9, ''],
    ])('after revision %d, %d whole commits hold "%s"', async (after, limit, texts) => {
      await store.append(stream, NO_STREAM, saying('a', 'b', 'c'));
      await store.append(stream, 2, saying('d'));
      await store.append(stream, 3, saying('e', 'f'));
      expect(textsOf(await store.read(stream, after, limit))).toEqual([...texts]);
    });

    it('reads commits of very many events', async () => {
      const texts = Array.from({ length: 700 }, (_, n) => `${n}`);
      await store.append(stream, NO_STREAM, saying(...texts));
      await store.append(stream, 699, saying('last'));
      expect(textsOf(await store.read(stream, 650, 2))).toEqual([...texts, 'last']);
    });

    it('names each stream once, purged ones too', async () => {
      const names = Array.from({ length: 520 }, (_, n) => `${stream}.:@_${n}`);
      await Promise.all(names.map((name) => store.append(name, NO_STREAM, saying('a', 'b'))));
      await store.append(names[0], 1, saying('c'));
      await store.supplant(names[1], 1, saying('gone'));
      await store.saveSnapshot(names[2], { revision: 1, body: '{}' });

      const found = [];
      for await (const name of store.streams()) if (name.includes(stream)) found.push(name);
      expect(found.sort()).toEqual(names.sort());
    });
  });

  describe('supplanting', () => {
    beforeEach(async () => {
      await store.append(stream, NO_STREAM, saying('a', 'b'));
      await store.append(stream, 1, saying('c'));
      await store.saveSnapshot(stream, { revision: 2, body: '"abc"' });
    });

    it('leaves only the new append, from which the stream goes on', async () => {
      const marker = saying('gone');
      await store.supplant(stream, 2, marker);
      await store.supplant(stream, 2, marker);
      expect(await store.read(stream, NO_STREAM, 1)).toEqual([{ stream, firstRevision: 3, ...marker }]);
      expect(await store.loadSnapshot(stream)).toBeUndefined();
      await expect(store.append(stream, NO_STREAM, saying('x'))).rejects.toThrow(RevisionConflict);

      await store.append(stream, 3, saying('d'));
      expect(await readTexts(store, stream)).toEqual(['gone', 'd']);
      await store.supplant(stream, 4, saying('gone again'));
      expect(await readTexts(store, stream)).toEqual(['gone again']);
    });

    it('purges nothing on a conflict', async () => {
      await expect(store.supplant(stream, 1, saying('gone'))).rejects.toThrow(RevisionConflict);
      expect(await readTexts(store, stream)).toEqual(['a', 'b', 'c']);
      expect(await store.loadSnapshot(stream)).toEqual({ revision: 2, body: '"abc"' });
    });

    it('can begin a stream', async () => {
      const unused = newStream();
      await store.supplant(unused, NO_STREAM, saying('gone'));
      expect(await readTexts(store, unused)).toEqual(['gone']);
    });

    it('drops a snapshot of purged events that comes late, and keeps a later one', async () => {
      const other = await open();
      const late = { revision: 2, body: '"late"' };
      await Promise.all([other.saveSnapshot(stream, late), store.supplant(stream, 2, saying('gone'))]);
      await other.saveSnapshot(stream, late);
      await eventually(async () => expect(await store.loadSnapshot(stream)).toBeUndefined(), 2000);

      await other.saveSnapshot(stream, { revision: 3, body: '"new"' });
      expect(await store.loadSnapshot(stream)).toEqual({ revision: 3, body: '"new"' });
    });
  });

  describe('snapshots and documents', () => {
    const body = JSON.stringify(AWKWARD);

    it('keeps the newest snapshot, and lets one of the same revision replace it', async () => {
      await store.append(stream, NO_STREAM, saying('a', 'b', 'c'));
      await store.saveSnapshot(stream, { revision: 0, body: '0' });
      await store.saveSnapshot(stream, { revision: 2, body: '2' });
      await store.saveSnapshot(stream, { revision: 2, body });
      await store.saveSnapshot(stream, { revision: 1, body: '1' });
      expect(await store.loadSnapshot(stream)).toEqual({ revision: 2, body });
    });

    it('keeps a document that two writers put', async () => {
      const key = randomUUID();
      expect(await store.getDocument(key)).toBeUndefined();
      await Promise.all([store.putDocument(key, body), (await open()).putDocument(key, body)]);
      expect(await store.getDocument(key)).toBe(body);
    });
  });

  describe('subscribing', () => subscriptionContract(subject));
}
