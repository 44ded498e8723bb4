import {
  AppendTooLarge,
  MAX_APPEND_BYTES,
  NO_STREAM,
  RevisionConflict,
  StoreUnavailable,
} from '@whichone/engine';
import { v4 as uuid } from 'uuid';
import { fails, same } from './assert.js';
import type { Checks } from './rig.js';
import { AWKWARD, newStream, readTexts, saying, times } from './samples.js';

export const APPENDING: Checks = {
  async 'knows nothing of a new stream'({ store, stream }) {
    same(await store.head(stream), NO_STREAM);
    same(await store.read(stream, NO_STREAM, 10), []);
    same(await store.loadSnapshot(stream), undefined);
  },

  async 'numbers events from 0 and gives each append back whole, through any handle'({
    store,
    stream,
    open,
  }) {
    const [first, second] = [saying('a', 'b', 'c'), saying('d')];
    await store.append(stream, NO_STREAM, first);
    await store.append(stream, 2, second);

    const reader = await open({ readOnly: true });
    same(await reader.head(stream), 3);
    same(await reader.read(stream, NO_STREAM, 10), [
      { stream, firstRevision: 0, ...first },
      { stream, firstRevision: 3, ...second },
    ]);
    same(await reader.identity(), await store.identity());
  },

  async 'returns any text exactly'({ store, stream }) {
    const data = JSON.parse('{"__proto__":{"$maxCount":1},"z":[null,1e21,0.1],"a":{}}') as object;
    const events = [...saying(...AWKWARD).events, { id: uuid(), type: 'Odd', data }];
    await store.append(stream, NO_STREAM, { metadata: { AWKWARD }, events });
    const [commit] = await store.read(stream, NO_STREAM, 1);
    same(JSON.stringify(commit?.events), JSON.stringify(events));
    same(commit?.metadata, { AWKWARD });
  },

  async 'takes the longest name that a session can have, in any script'({ store, stream }) {
    const emoji = times(480, (n) => String.fromCodePoint(0x1f300 + n)).join('');
    const name = `${stream} "a'/%2F$\\ ${emoji}`;
    await store.append(name, NO_STREAM, saying('a'));
    same(
      (await store.read(name, NO_STREAM, 10)).map((commit) => commit.stream),
      [name],
    );
    same(await store.head(stream), NO_STREAM);
  },

  async 'refuses any expected revision but the last'({ store, stream }) {
    await fails(store.append(stream, 0, saying('a')), RevisionConflict);
    await store.append(stream, NO_STREAM, saying('a', 'b'));
    for (const expected of [NO_STREAM, 0, 2, 7])
      await fails(store.append(stream, expected, saying('c')), RevisionConflict);
    same(await readTexts(store, stream), ['a', 'b']);
  },

  async 'lets one of many racing appends win, and the losers fail nobody else'({ store, stream, open }) {
    const other = await open();
    const bystander = newStream();
    const racing = Promise.allSettled(
      times(12, (n) =>
        (n % 2 ? other : store).append(stream, NO_STREAM, saying(...['a', 'b', 'c'].slice(n % 3))),
      ),
    );
    await store.append(bystander, NO_STREAM, saying('fine'));

    const losers = (await racing).filter((result) => result.status === 'rejected');
    same(
      losers.map(({ reason }) => (reason as Error).name),
      times(11, () => 'RevisionConflict'),
    );
    same((await store.read(stream, NO_STREAM, 10)).length, 1);
    same(await readTexts(store, bystander), ['fine']);
  },

  async 'takes an append that is sent again as done: at once, later and from elsewhere'({
    store,
    stream,
    open,
  }) {
    const append = saying('a', 'b');
    await Promise.all(times(2, () => store.append(stream, NO_STREAM, append)));
    await store.append(stream, 1, saying('c'));
    await (await open()).append(stream, NO_STREAM, append);
    same(await readTexts(store, stream), ['a', 'b', 'c']);
  },

  async 'takes an append just under the size limit, and refuses one over it in bytes'({ store, stream }) {
    await fails(store.append(stream, NO_STREAM, saying('é'.repeat(MAX_APPEND_BYTES / 2))), AppendTooLarge);
    const large = 'x'.repeat(MAX_APPEND_BYTES - 200);
    await store.append(stream, NO_STREAM, saying(large));
    same(await readTexts(store, stream), [large]);
  },

  async 'finishes the appends that it accepted when it closes, and takes no more'({ store, stream, open }) {
    const accepted = store.append(stream, NO_STREAM, saying('a'));
    await store.close();
    await accepted;
    await fails(store.append(stream, 0, saying('b')), StoreUnavailable);
    await fails(store.end(), StoreUnavailable);
    same(await readTexts(await open(), stream), ['a']);
  },
};
