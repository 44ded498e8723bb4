import { NO_STREAM } from '@whichone/engine';
import { v4 as uuid } from 'uuid';
import { same } from './assert.js';
import type { Checks } from './rig.js';
import { AWKWARD, saying } from './samples.js';

const body = JSON.stringify(AWKWARD);

export const KEEPING: Checks = {
  async 'keeps the newest snapshot, and lets one of the same revision replace it'({ store, stream }) {
    await store.append(stream, NO_STREAM, saying('a', 'b', 'c'));
    await store.saveSnapshot(stream, { revision: 0, body: '0' });
    await store.saveSnapshot(stream, { revision: 2, body: '2' });
    await store.saveSnapshot(stream, { revision: 2, body });
    await store.saveSnapshot(stream, { revision: 1, body: '1' });
    same(await store.loadSnapshot(stream), { revision: 2, body });
  },

  async 'keeps a document that two writers put'({ store, open }) {
    const key = uuid();
    same(await store.getDocument(key), undefined);
    const other = await open();
    await Promise.all([store.putDocument(key, body), other.putDocument(key, body)]);
    same(await store.getDocument(key), body);
  },
};
