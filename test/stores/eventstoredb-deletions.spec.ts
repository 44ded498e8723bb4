import { ErasedSession, SessionLog } from '@whichone/engine';
import { findDamage } from '@whichone/replay';
import { type MonitoredStore, NO_STREAM, openEventStore } from '@whichone/stores';
import { EventStoreDbDouble } from '../support/eventstoredb.js';
import { say, show } from '../support/replica.js';
import { catchUp, sessionsOn } from './damage-contract.js';
import { afterTest, closedAfterTest, saying } from './fixtures.js';

const STREAM = 'whichone_session-session-s';
const DELETED = 'its stream was deleted in EventStoreDB';

let double: EventStoreDbDouble;
let store: MonitoredStore;
let log: SessionLog;

beforeEach(async () => {
  double = await new EventStoreDbDouble().start();
  afterTest(() => double.stop());
  store = await closedAfterTest(openEventStore({ data: '', url: double.url }));
  log = new SessionLog(store);
  await sessionsOn(log).write('other', show());
  const { revision } = await sessionsOn(log).write('s', show());
  await log.saveSnapshot('s', { revision, body: '"words"' });
});

it('tells a subscriber of a tombstone at the end of the log, and purges the snapshot on erasure', async () => {
  const warm = sessionsOn(log);
  await warm.state('s');
  double.log.tombstone(STREAM);

  expect(await catchUp(log, null)).toMatchObject({
    keys: ['other', 's'],
    damaged: [{ key: 's', cause: DELETED }],
  });
  for (const sessions of [warm, sessionsOn(log)])
    await expect(sessions.write('s', say('hi'))).rejects.toThrow(DELETED);
  expect(await findDamage(log, 's')).toMatchObject({ cause: DELETED });

  await warm.erase('s');
  expect(await log.loadSnapshot('s')).toBeUndefined();
  await store.probeWrite();
  expect(double.log.stream('whichone_probe')).toBeUndefined();
});

it('does not take a deleted stream for a new session, and can erase it', async () => {
  double.log.softDelete(STREAM);
  await expect(sessionsOn(log).write('s', say('hi'))).rejects.toThrow(DELETED);
  expect(await findDamage(log, 's')).toMatchObject({ cause: DELETED });

  await sessionsOn(log).erase('s');
  await expect(sessionsOn(log).state('s')).rejects.toThrow(ErasedSession);
  expect(await log.loadSnapshot('s')).toBeUndefined();
});

it("names another program's event in a session, and can erase the session", async () => {
  const stray = { ...double.log.stream(STREAM)![0], metadata: new Uint8Array() };
  double.log.append(STREAM, 'any', [stray]);
  const damage = { key: 's', cause: 'its event was not written by Whichone' };
  expect((await catchUp(log, null)).damaged).toMatchObject([damage]);
  expect(await findDamage(log, 's')).toMatchObject(damage);

  await sessionsOn(log).erase('s');
  await expect(sessionsOn(log).state('s')).rejects.toThrow(ErasedSession);
});

it('fails a probe for as long as appends are refused, though reads are answered', async () => {
  double.onAppend = () => 'refuse';
  await expect(store.append('t', NO_STREAM, saying('a'))).rejects.toThrow('EventStoreDB');
  await store.ping();
  await expect(store.probeWrite()).rejects.toThrow('EventStoreDB');
  double.onAppend = () => undefined;
  await store.probeWrite();
});

it('notices that the log was wiped', async () => {
  double.log.rewind(0);
  await expect(store.ping()).rejects.toThrow('emptied or replaced');
});
