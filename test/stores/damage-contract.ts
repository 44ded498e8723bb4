import { randomUUID } from 'node:crypto';
import { BUILT_IN_SETTINGS } from '@whichone/conversation';
import { DamagedSession, ErasedSession, NO_STREAM, SessionLog, Sessions } from '@whichone/engine';
import { findDamage } from '@whichone/replay';
import type { MonitoredStore } from '@whichone/stores';
import { say, show } from '../support/replica.js';
import { afterTest, newStream, saying, textsOf } from './fixtures.js';

/** A store, and ways to change what it holds behind its back. */
export interface Damageable {
  open(): Promise<MonitoredStore>;
  breakJson(stream: string, revision: number): unknown;
  replaceText(stream: string, text: string, by: string): unknown;
  remove(stream: string, from: number, to: number): unknown;
}

export function inSql(schema: string, run: (sql: string) => unknown): Omit<Damageable, 'open'> {
  const commits = `${schema}commits`;
  return {
    breakJson: (stream, revision) =>
      run(
        `UPDATE ${commits} SET body = substr(body, 1, length(body) - 9) WHERE stream = '${stream}' AND last_revision = ${revision}`,
      ),
    replaceText: (stream, text, by) =>
      run(`UPDATE ${commits} SET body = replace(body, '${text}', '${by}') WHERE stream = '${stream}'`),
    remove: (stream, from, to) =>
      run(`DELETE FROM ${commits} WHERE stream = '${stream}' AND last_revision BETWEEN ${from} AND ${to}`),
  };
}

/** A replica with nothing in memory. */
export function sessionsOn(log: SessionLog) {
  const sessions = new Sessions(log, { settings: BUILT_IN_SETTINGS });
  afterTest(() => sessions.close());
  return sessions;
}

/** All that a subscriber gets until it has caught up. */
export async function catchUp(log: SessionLog, after: string | null) {
  const [keys, damaged] = [new Set<string>(), []];
  for await (const batch of log.subscribe(after, new AbortController().signal)) {
    for (const { key } of batch.appends) keys.add(key);
    damaged.push(...batch.damaged);
    if (batch.caughtUp) break;
  }
  return { keys: [...keys], damaged };
}

/** What our own stores promise beyond the port. */
export function damageContract(subject: Damageable) {
  describe('a damaged session', () => {
    let log: SessionLog;
    let start: string;
    let [id, other, stream] = ['', '', ''];
    /** The revisions of its second append, of three. */
    let [first, last] = [0, 0];

    beforeEach(async () => {
      log = new SessionLog(await subject.open());
      start = await log.end();
      [id, other] = [randomUUID(), randomUUID()];
      stream = `session-${id}`;
      const sessions = sessionsOn(log);
      first = (await sessions.write(id, show())).revision + 1;
      last = (await sessions.write(id, say('secret words'))).revision;
      await sessions.write(id, say('more'));
      await sessions.write(other, show());
    });

    async function expectOnlyErasure() {
      const sessions = sessionsOn(log);
      await expect(sessions.state(id)).rejects.toThrow(DamagedSession);
      await expect(sessions.write(id, say('hello'))).rejects.toThrow(DamagedSession);
      expect((await sessions.write(other, say('the first one'))).outcome.kind).toBe('select');
      expect(await findDamage(log, other)).toBeUndefined();

      await sessions.erase(id);
      await expect(sessionsOn(log).state(id)).rejects.toThrow(ErasedSession);
      expect(await findDamage(log, id)).toBeUndefined();
    }

    it('with broken JSON is named to a subscriber, which goes on, and can be erased', async () => {
      await subject.breakJson(stream, last);
      const damage = {
        key: id,
        sessionId: id,
        tenant: null,
        revision: last,
        cause: 'its commit is not valid JSON',
      };
      expect(await catchUp(log, start)).toEqual({ keys: [id, other], damaged: [damage] });
      expect(await findDamage(log, id)).toEqual(damage);
      await expectOnlyErasure();
    });

    it('with no times is named too', async () => {
      await subject.replaceText(stream, '"at":"2', '"at":"x');
      const { keys, damaged } = await catchUp(log, start);
      expect([keys, damaged.map(({ key }) => key)]).toEqual([[other], [id, id, id]]);
      await expectOnlyErasure();
    });

    it('with a gap is not served as if it were whole', async () => {
      await subject.remove(stream, first, last);
      expect(await findDamage(log, id)).toMatchObject({
        revision: first,
        cause: `its events are missing until revision ${last + 1}`,
      });
      await expectOnlyErasure();
    });

    it('with no beginning is not taken for one that was purged', async () => {
      await subject.remove(stream, 0, first - 1);
      expect(await findDamage(log, id)).toMatchObject({ revision: 0 });
      await expectOnlyErasure();
    });

    it('with no end is given away by its snapshot', async () => {
      const head = await log.head(id);
      await log.saveSnapshot(id, { revision: head, body: '{}' });
      await subject.remove(stream, last + 1, head);
      expect(await findDamage(log, id)).toMatchObject({ revision: last + 1 });
    });

    it.each([
      ['"options":', '"opinions":', 'its OptionsShown has data of the wrong shape'],
      ['"defaultsHash":"', '"defaultsHash":"0', 'the store has lost the defaults'],
    ])('with %s changed is found, and can be erased', async (text, by, cause) => {
      await subject.replaceText(stream, text, by);
      expect((await findDamage(log, id))?.cause).toContain(cause);
      await sessionsOn(log).erase(id);
      await expect(sessionsOn(log).state(id)).rejects.toThrow(ErasedSession);
    });
  });

  it('ends a page of large commits early, and says that the stream goes on', async () => {
    const [store, stream] = [await subject.open(), newStream()];
    const texts = [...'абвгд'].map((letter) => letter.repeat(400_000));
    for (const [n, text] of texts.entries()) await store.append(stream, n - 1, saying(text));

    const pages = [await store.read(stream, NO_STREAM, 64), await store.read(stream, 2, 64)];
    expect(pages.map((page) => page.map(({ endsPage }) => endsPage))).toEqual([
      [undefined, undefined, true],
      [undefined, undefined],
    ]);
    expect(textsOf(pages.flat()).join() === texts.join()).toBe(true);
  });

  it('loads all of a session whose pages end early', async () => {
    const [log, id] = [new SessionLog(await subject.open()), randomUUID()];
    const sessions = sessionsOn(log);
    for (let turn = 0; turn < 9; turn++)
      await sessions.write(id, { type: 'recordReply', body: { text: '長'.repeat(99_000) } });
    const { revision } = await sessions.write(id, show());

    expect((await log.page(id, NO_STREAM, 64)).isLast).toBe(false);
    expect((await sessionsOn(log).state(id)).revision).toBe(revision);
  });

  it('shows a reader nothing of a probe', async () => {
    const store = await subject.open();
    const end = await store.end();
    await store.probeWrite();
    expect([await store.end(), await store.head('probe')]).toEqual([end, NO_STREAM]);
  });
}
