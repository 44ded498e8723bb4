import { NO_STREAM } from '@whichone/engine';
import { same } from './assert.js';
import type { Checks } from './rig.js';
import { saying, textsOf, times } from './samples.js';

const PAGES = [
  { after: NO_STREAM, limit: 1, texts: 'abc' },
  { after: NO_STREAM, limit: 2, texts: 'abcd' },
  { after: 0, limit: 1, texts: 'abc' },
  { after: 1, limit: 2, texts: 'abcd' },
  { after: 2, limit: 9, texts: 'def' },
  { after: 4, limit: 1, texts: 'ef' },
  { after: 5, limit: 9, texts: '' },
  { after: 99, limit: 9, texts: '' },
];

export const READING: Checks = {
  async 'gives whole commits, from the one that holds the next revision'({ store, stream }) {
    await store.append(stream, NO_STREAM, saying('a', 'b', 'c'));
    await store.append(stream, 2, saying('d'));
    await store.append(stream, 3, saying('e', 'f'));
    for (const page of PAGES)
      same({ ...page, texts: textsOf(await store.read(stream, page.after, page.limit)).join('') }, page);
  },

  async 'reads commits of very many events'({ store, stream }) {
    const texts = times(700, String);
    await store.append(stream, NO_STREAM, saying(...texts));
    await store.append(stream, 699, saying('last'));
    same(textsOf(await store.read(stream, 650, 2)), [...texts, 'last']);
  },

  async 'names each stream once, purged ones too'({ store, stream }) {
    const nameOf = (n: number): string => `${stream}.:@_${n}`;
    const names = times(520, nameOf);
    await Promise.all(names.map((name) => store.append(name, NO_STREAM, saying('a', 'b'))));
    await store.append(nameOf(0), 1, saying('c'));
    await store.supplant(nameOf(1), 1, saying('gone'));
    await store.saveSnapshot(nameOf(2), { revision: 1, body: '{}' });

    const found = [];
    for await (const name of store.streams()) if (name.includes(stream)) found.push(name);
    same(found.sort(), names.sort());
  },
};
