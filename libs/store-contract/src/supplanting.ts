import { type EventStore, NO_STREAM, RevisionConflict } from '@whichone/engine';
import { eventually, fails, same } from './assert.js';
import type { Checks } from './rig.js';
import { readTexts, saying } from './samples.js';

const SNAPSHOT = { revision: 2, body: '"abc"' };

async function fill(store: EventStore, stream: string): Promise<void> {
  await store.append(stream, NO_STREAM, saying('a', 'b'));
  await store.append(stream, 1, saying('c'));
  await store.saveSnapshot(stream, SNAPSHOT);
}

export const SUPPLANTING: Checks = {
  async 'leaves only the new append, from which the stream goes on'({ store, stream }) {
    await fill(store, stream);
    const marker = saying('gone');
    await store.supplant(stream, 2, marker);
    await store.supplant(stream, 2, marker);
    same(await store.read(stream, NO_STREAM, 1), [{ stream, firstRevision: 3, ...marker }]);
    same(await store.loadSnapshot(stream), undefined);
    await fails(store.append(stream, NO_STREAM, saying('x')), RevisionConflict);

    await store.append(stream, 3, saying('d'));
    same(await readTexts(store, stream), ['gone', 'd']);
    await store.supplant(stream, 4, saying('gone again'));
    same(await readTexts(store, stream), ['gone again']);
  },

  async 'purges nothing on a conflict'({ store, stream }) {
    await fill(store, stream);
    await fails(store.supplant(stream, 1, saying('gone')), RevisionConflict);
    same(await readTexts(store, stream), ['a', 'b', 'c']);
    same(await store.loadSnapshot(stream), SNAPSHOT);
  },

  async 'can begin a stream'({ store, stream }) {
    await store.supplant(stream, NO_STREAM, saying('gone'));
    same(await readTexts(store, stream), ['gone']);
  },

  async 'drops a snapshot of purged events that comes late, and keeps a later one'({ store, stream, open }) {
    await fill(store, stream);
    const other = await open();
    const late = { revision: 2, body: '"late"' };
    await Promise.all([other.saveSnapshot(stream, late), store.supplant(stream, 2, saying('gone'))]);
    await other.saveSnapshot(stream, late);
    await eventually(async () => same(await store.loadSnapshot(stream), undefined));

    await other.saveSnapshot(stream, { revision: 3, body: '"new"' });
    same(await store.loadSnapshot(stream), { revision: 3, body: '"new"' });
  },
};
