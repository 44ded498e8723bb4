import { BUILT_IN_SETTINGS } from '@whichone/conversation';
import { storeContract } from '../../../../test/stores/contract.js';
import { readTexts, saying, textsOf, watch } from '../../../../test/stores/fixtures.js';
import { say, show } from '../../../../test/support/replica.js';
import { SessionLog } from '../log/session-log.js';
import { NO_STREAM } from '../ports/index.js';
import { Sessions } from '../sessions.js';
import { MemoryLog } from './memory-log.js';
import { MemoryStore } from './memory-store.js';

describe('the contract in memory', () => {
  let log: MemoryLog;
  beforeEach(() => void (log = new MemoryLog()));
  storeContract({ open: async () => new MemoryStore({}, log), farPosition: '999999999' });
});

describe('past its bound', () => {
  const large = (letter: string) => letter.repeat(4000);

  it('forgets the whole stream that was unused for longest', async () => {
    const store = new MemoryStore({ maxBytes: 10_000 });
    await store.append('a', NO_STREAM, saying(large('a')));
    await store.append('b', NO_STREAM, saying(large('b')));
    await store.append('a', 0, saying('more'));
    await store.append('c', NO_STREAM, saying(large('c')));

    expect(await store.head('b')).toBe(NO_STREAM);
    expect(await readTexts(store, 'a')).toEqual([large('a'), 'more']);
    await watch(store, null).sees([large('a'), 'more', large('c')]);
  });

  it('forgets a stream that alone is too large, and no other', async () => {
    const store = new MemoryStore({ maxBytes: 6000 });
    await store.append('a', NO_STREAM, saying('small'));
    await store.append('b', NO_STREAM, saying(large('b')));
    await store.append('b', 0, saying(large('b')));

    const watcher = watch(store, null);
    await watcher.caughtUp();
    expect(textsOf(watcher.commits())).toEqual(['small']);
  });

  it('lets a forgotten session start afresh, and never selects from the list that it had', async () => {
    const store = new MemoryStore({ maxBytes: 20_000 });
    const sessions = new Sessions(new SessionLog(store), { settings: BUILT_IN_SETTINGS });
    await sessions.write('old', show());
    for (let n = 0; n < 50; n++) await sessions.write(`s${n}`, show());

    const turn = await sessions.write('old', say('the second one'));
    expect(turn.events[0]).toMatchObject({ type: 'SessionStarted', revision: 0 });
    expect(turn.outcome.kind).not.toBe('select');
    await sessions.close();
  });
});
