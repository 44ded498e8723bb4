import { MemoryStore } from '@whichone/engine';
import { storeContract } from './index.js';

it.each<[string, (store: MemoryStore) => object]>([
  [
    'refuses any expected revision',
    (store) => ({ append: (...given) => store.append(...given).catch(() => {}) }),
  ],
  ['leaves only the new append', (store) => ({ supplant: (...given) => store.append(...given) })],
  ['gives whole commits', (store) => ({ read: (stream, after) => store.read(stream, after, 99) })],
  ['keeps the newest snapshot', () => ({ saveSnapshot: async () => {} })],
])('"%s" fails a store that does not', async (words, faultsOf) => {
  const open = () => {
    const store = new MemoryStore();
    return Object.assign(Object.create(store), faultsOf(store));
  };
  const { run } = storeContract({ open, farPosition: '99' }).find(({ name }) => name.includes(words));

  await expect(run()).rejects.toThrow(/^wanted /);
});
