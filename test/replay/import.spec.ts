import { BUILT_IN_SETTINGS } from '@whichone/conversation';
import { exportEvents, importSession, openSession, readEventsFile } from '@whichone/replay';
import { Sessions } from '@whichone/engine';
import fc from 'fast-check';
import { fileWith } from '../cli/whichone.js';
import { conversations, play } from '../support/conversations.js';
import { collect, record, replayed, show, withMemoryLog } from './recording.js';

const eventsOf = async (log) => (await collect(exportEvents(await openSession(log, 's')))).join('');
const read = (contents) =>
  readEventsFile(fileWith(contents, 's.jsonl')).then(async ([session]) => ({
    ...session,
    appends: await collect(session.appends),
  }));
const sessionsOn = (log) => new Sessions(log, { settings: BUILT_IN_SETTINGS });

let exported: string;
let lines: string[];

beforeAll(() =>
  withMemoryLog(async (log) => {
    await record(log, 's', [show('Red', 'Grün'), 'open recent', 'second']);
    exported = await eventsOf(log);
    lines = exported.trimEnd().split('\n');
  }),
);

test('any session moves whole, and still knows its idempotency keys', () =>
  fc.assert(
    fc.asyncProperty(conversations, (conversation) =>
      withMemoryLog((source) =>
        withMemoryLog(async (target) => {
          const played = await play(source, 's', conversation);
          fc.pre(played.length > 0);
          await importSession(target, await read(await eventsOf(source)));
          expect(await collect(target.history('s'))).toEqual(await collect(source.history('s')));

          const sessions = sessionsOn(target);
          for (const { write, idempotencyKey, turn } of played
            .filter((each) => each.idempotencyKey)
            .slice(-3)) {
            expect(await sessions.write('s', write, { idempotencyKey })).toEqual(turn);
          }
          await sessions.close();
        }),
      ),
    ),
    { seed: 9, numRuns: 60 },
  ));

test('its defaults come with it', () =>
  withMemoryLog(async (log) => {
    await importSession(log, await read(exported));
    expect(await replayed(log, 's')).toMatchObject({ turns: 2, differences: [] });
  }));

test('an import goes on where it stopped, and leaves alone a session that has gone on', () =>
  withMemoryLog(async (log) => {
    const file = await read(exported);
    const { written } = await importSession(log, { ...file, appends: file.appends.slice(0, 2) });
    expect(await importSession(log, file)).toEqual({ found: written, written: lines.length - written });
    expect(await eventsOf(log)).toBe(exported);

    await record(log, 's', ['first']);
    expect(await importSession(log, file)).toEqual({ found: lines.length, written: 0 });
  }));

test('it never overwrites a different, erased or expired session', () =>
  withMemoryLog(async (log) => {
    const file = await read(exported);
    await importSession(log, { ...file, appends: file.appends.slice(0, 1) });
    await record(log, 's', ['first']);
    const before = await eventsOf(log);
    await expect(importSession(log, file)).rejects.toThrow('a different session s (from revision 2 on)');
    expect(await eventsOf(log)).toBe(before);

    const sessions = sessionsOn(log);
    await sessions.expire('s', await log.head('s'));
    await expect(importSession(log, file)).rejects.toThrow('a different session');
    await sessions.erase('s');
    await expect(importSession(log, file)).rejects.toThrow('was erased');
    await sessions.close();
  }));

test('a session that went on after an expiry keeps its revisions', () =>
  withMemoryLog((source) =>
    withMemoryLog(async (target) => {
      await record(source, 's', [show('Red'), 'first']);
      const sessions = sessionsOn(source);
      await sessions.expire('s', await source.head('s'));
      await sessions.close();
      await record(source, 's', [show('Blue'), 'first']);
      const file = await read(await eventsOf(source));

      jest.spyOn(target, 'supplant').mockRejectedValueOnce(new Error('crash'));
      await expect(importSession(target, file)).rejects.toThrow('crash');
      await importSession(target, file);

      expect(await eventsOf(target)).toBe(await eventsOf(source));
      expect(await replayed(target, 's')).toMatchObject({ turns: 1, differences: [] });
    }),
  ));

test('a file as people save it reads the same', async () => {
  const clean = await read(exported);
  expect(await read(`\ufeff${lines.join('\r\n\r\n  ')}`)).toEqual(clean);
  expect(await read(Buffer.from(`\ufeff${exported}`, 'utf16le'))).toEqual(clean);
  expect(await read(exported.replaceAll('T00:00:00.000Z', ' 05:30:00+05:30'))).toEqual(clean);
});

test('edited defaults are taken as they are, and do not pose as the ones that other sessions have', () =>
  withMemoryLog(async (log) => {
    await importSession(log, await read(exported.replaceAll('"Recent"', '"Redacted"')));
    await record(log, 'other', ['open recent']);
    expect(await eventsOf(log)).not.toContain('"Recent"');
    expect(await replayed(log, 'other')).toMatchObject({ differences: [] });
    expect(JSON.stringify(await collect(log.history('other')))).toContain('Opening Recent');
  }));

test('a file cut anywhere is refused at its last line', async () => {
  for (let count = 1; count < lines.length; count++) {
    const whole = lines.slice(0, count).join('\n');
    await expect(read(`${whole}\n`)).rejects.toThrow(`line ${count}: the file is cut short`);
    await expect(read(whole.slice(0, -9))).rejects.toThrow(new RegExp(`line ${count}: .*cut short`));
  }
});

test.each([
  ['', () => '', 'line 1: the file is empty'],
  ['a scenario', () => '- name: x', 'line 1: this is not an event'],
  ['a lost first line', () => lines.slice(1).join('\n'), 'line 1: revision 0 should be here'],
  ['a lost line', () => lines.toSpliced(3, 1).join('\n'), 'line 4: revision 3 should be here'],
  ['two sessions', () => exported + exported, 'session s is in the file twice'],
  [
    'a newer version',
    () => exported.replace('"schemaVersion":1', '"schemaVersion":2'),
    'line 1: schemaVersion is 2',
  ],
  ['no defaults', () => exported.replace('"defaults"', '"x"'), 'line 1: defaults is missing'],
  [
    'an unknown type',
    () => exported.replace('OptionsShown', 'constructor'),
    'line 2: type must be one that we know',
  ],
  [
    'bad data',
    () => exported.replace('"label":"Red"', '"label":7'),
    'line 2: data.options[0].label must be a string',
  ],
  ['a bad time', () => exported.replace('2026-01-28T', 'Monday '), 'line 1: at must be a time'],
  [
    'a bad id',
    () => exported.replaceAll('"sessionId":"s"', '"sessionId":"a\\nb"'),
    'line 1: sessionId must be',
  ],
  ['Latin-1', () => Buffer.from(exported.replace(/[^\n -ü]/g, ''), 'latin1'), 'line 2: this is not UTF-8'],
])('a bad file is refused: %s', (_, contents, message) => expect(read(contents())).rejects.toThrow(message));
