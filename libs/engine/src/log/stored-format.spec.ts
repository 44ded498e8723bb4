import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { EVENT_DATA, EVENT_TYPES } from '@whichone/contract';
import { say, useReplicas } from '../../../../test/support/replica.js';
import { apply, emptySession } from '../loading/session.js';
import { SessionLog } from './session-log.js';
import { encode } from './stored-format.js';

const ROOT = join(__dirname, '../../../..');
const FOLDER = join(ROOT, 'test/fixtures/events');

/** Each is an append as a release stored it. Add to them, and never edit one. */
const fixtures = Object.fromEntries(
  readdirSync(FOLDER).map((file) => [
    basename(file, '.json'),
    JSON.parse(readFileSync(join(FOLDER, file), 'utf8')),
  ]),
);

const world = useReplicas();

async function storedAndRead(append) {
  await world.store.append(`session-${append.events[0].type}`, -1, append);
  return (await new SessionLog(world.store).read(append.events[0].type, -1, 1))[0];
}

it("has a fixture of every event type, which reads as today's type", async () => {
  const read = await Promise.all(Object.values(fixtures).map(storedAndRead));

  expect(Object.keys(fixtures).sort()).toEqual([...EVENT_TYPES].sort());
  // Parsing drops what a schema does not know.
  for (const { type, data } of read.map(({ events }) => events[0]))
    expect(EVENT_DATA[type].parse(data)).toEqual(data);
});

it.each(Object.keys(fixtures))('folds %s, and would store it the same way today', async (type) => {
  const append = await storedAndRead(fixtures[type]);

  expect(apply(emptySession(type), append).state.revision).toBe(0);
  expect(encode(append)).toStrictEqual(fixtures[type]);
});

it('reads what an append stores once into each of its events', async () => {
  const { envelope, events } = await storedAndRead(fixtures.WriteNoted);

  expect(envelope.idempotency).toEqual({ key: 'retry-1', requestHash: 'n4bQgYhMfWWaL-qgxVrQFa' });
  expect(events).toEqual([
    {
      id: fixtures.WriteNoted.events[0].id,
      type: 'WriteNoted',
      revision: 0,
      turn: 2,
      at: '2026-01-28T10:00:00.000Z',
      data: {},
      schemaVersion: 1,
      commandId: '7b0c5a0e-3f4d-4c55-9d0e-2a6f1c8b9e10',
      endsAppend: true,
      traceparent: '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01',
    },
  ]);
});

it('refuses to read or write a session that a newer release has written to', async () => {
  const sessions = world.replica();
  const { revision } = await sessions.write('s', say('hello'));
  const { metadata, events } = fixtures.WriteNoted;
  await world.store.append('session-s', revision, { metadata: { ...metadata, v: 2 }, events });

  const refusal =
    'session s holds events of schema version 2, and this release reads up to 1: upgrade whichone';
  await expect(sessions.state('s')).rejects.toThrow(refusal);
  await expect(sessions.write('s', say('hello'))).rejects.toThrow(refusal);
});
