import { DESCRIPTION, optionsOf, REPORTS } from '../../../test/support/replica.js';
import { createWhichone, MemoryStore, ProblemError, StoreUnavailable } from './index.js';

const list = { options: optionsOf(REPORTS) };

afterEach(() => jest.restoreAllMocks());

it('starts no timer and draws no random number until it is used, as edge runtimes demand', () => {
  const spies = [
    jest.spyOn(globalThis, 'setTimeout'),
    jest.spyOn(globalThis, 'setInterval'),
    jest.spyOn(crypto, 'randomUUID'),
    jest.spyOn(crypto, 'getRandomValues'),
  ];
  createWhichone().session('s');

  expect(spies.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

it('shares no object with the host', async () => {
  const session = createWhichone().session('s');
  const options = optionsOf(REPORTS);
  const shown = await session.showOptions({ options });
  options.reverse();
  shown.pills.options.reverse();
  (await session.state()).list.options[0].label = 'Changed';

  expect((await session.say('the first one')).outcome.option).toEqual(list.options[0]);
});

it('answers in plain JSON, whatever keys a payload has', async () => {
  const session = createWhichone().session('s');
  const payload = '{"__proto__":{"isAdmin":true},"sizes":[{"constructor":null}]}';
  await session.showOptions({ options: [{ id: 't', label: 'Tea', payload: JSON.parse(payload) }] });
  const turn = await session.say('tea');

  expect(JSON.stringify(turn.outcome.option.payload)).toBe(payload);
  expect(turn.outcome.option.payload.isAdmin).toBeUndefined();
  const missing = [];
  JSON.stringify(turn, (key, value) => (value === undefined && missing.push(key), value));
  expect(missing).toEqual([]);
});

it('takes its defaults and its clock from the host', async () => {
  const at = '2030-01-01T00:00:00.000Z';
  const session = createWhichone({ config: { tags: { a: 'b' } }, now: () => Date.parse(at) }).session('s');

  expect((await session.showOptions(list)).events[0].at).toBe(at);
  expect((await session.state()).tags).toEqual({ a: 'b' });
});

it('names what is wrong with its options', () => {
  expect(() => createWhichone({ config: { policy: { whenUnsure: 'guess' } } })).toThrow(
    'config.policy.whenUnsure must be one of ask, pass',
  );
  expect(() => createWhichone({ tenant: 'A B' })).toThrow(ProblemError);
  expect(() => createWhichone({ store: Promise.resolve(new MemoryStore()) })).toThrow('await it');
});

describe('locales', () => {
  const pirate = { locale: 'en-x-pirate', phrases: { stop: ['avast'] } };

  it('reads and replays with the packs that it is given, and with no others', async () => {
    const config = { locale: pirate.locale };
    const session = createWhichone({ config, locales: [pirate] }).session('s');

    expect((await session.say('avast')).outcome.kind).toBe('stop');
    expect((await session.replay()).differences).toEqual([]);
    expect((await createWhichone({ config }).session('s').say('avast')).outcome.kind).toBe('pass');
  });

  it('refuses at once what is no pack, or a pack with a fault', () => {
    expect(() => createWhichone({ locales: ['es'] })).toThrow('whichone-core/locales/es');
    expect(() => createWhichone({ locales: [{ ...pirate, phrases: { stop: ['(avast'] } }] })).toThrow(
      'phrases.stop.0',
    );
  });
});

it('keeps tenants apart in one store', async () => {
  const store = new MemoryStore();
  await createWhichone({ store, tenant: 'acme' }).session('s').showOptions(list);

  expect((await createWhichone({ store, tenant: 'acme' }).session('s').state()).list).not.toBeNull();
  for (const id of ['s', 'acme/s'])
    await expect(createWhichone({ store }).session(id).state()).rejects.toMatchObject({ status: 404 });
});

it('answers 503 for a store that is away, with the cause', async () => {
  const store = new MemoryStore();
  const cause = new StoreUnavailable('unplugged');
  jest.spyOn(store, 'append').mockRejectedValue(cause);

  await expect(createWhichone({ store }).session('s').say('hello')).rejects.toMatchObject({
    status: 503,
    cause,
  });
});

it('stops waiting for a store that hangs when the signal aborts', async () => {
  const store = new MemoryStore();
  jest.spyOn(store, 'append').mockReturnValue(new Promise(() => {}));
  const said = createWhichone({ store })
    .session('s')
    .say('hello', { signal: AbortSignal.timeout(5) });

  await expect(said).rejects.toMatchObject({ name: 'TimeoutError' });
});

describe("a host's own model", () => {
  async function turnWith(choose, timeoutMs = 60_000) {
    const profile = { provider: 'own', name: 'own', promptVersion: 1, timeoutMs };
    const whichone = createWhichone({ model: { profile, choose } });
    await whichone.session('s').showOptions(list);
    return whichone.session('s').say(DESCRIPTION).finally(whichone.close);
  }

  it('picks', async () => {
    const { outcome } = await turnWith(async () => ({ kind: 'selected', index: 2, durationMs: 1 }));
    expect(outcome).toMatchObject({ kind: 'select', via: 'llm', option: list.options[2] });
  });

  it.each([
    ['throws', () => Promise.reject(new Error('no')), undefined, 'GroundingLlmFailed'],
    ['hangs', () => new Promise(() => {}), 5, 'GroundingLlmTimedOut'],
  ])('ends the turn if it %s', async (_, choose, timeoutMs, type) => {
    const { outcome, events } = await turnWith(choose, timeoutMs);
    expect(outcome.kind).toBe('ask');
    expect(events.map((event) => event.type)).toContain(type);
  });
});
