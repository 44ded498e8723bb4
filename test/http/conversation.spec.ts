import { type Service, startService } from '../support/service.js';
import { COLOURS, expectProblem, newSession, sessionWithList } from './support.js';

let service: Service;
beforeAll(async () => {
  service = await startService();
});

it('keeps a list, a pick and its idempotency key across a restart', async () => {
  const first = await startService();
  const session = await sessionWithList(first);
  const pick = ['POST', `${session}/utterances`, { text: 'the second one' }, { 'idempotency-key': 'k' }];
  const turn = await first.ok(...pick);
  expect(turn).toMatchObject({ turn: 1, outcome: { kind: 'select', option: COLOURS[1], via: 'position' } });
  const state = await first.ok('GET', session);
  expect(await first.stop()).toBe(0);

  const second = await startService({ data: first.data });
  expect(await second.ok(...pick)).toEqual(turn);
  expect(await second.ok('GET', session)).toEqual(state);
});

it('takes a reset with no body', async () => {
  const session = await sessionWithList(service);
  expect((await service.ok('POST', `${session}/reset`)).pills).toBeNull();
});

it('gives the state as it was at a revision', async () => {
  const session = await sessionWithList(service);
  const before = await service.ok('GET', session);
  const { revision } = await service.ok('POST', `${session}/clicks`, { listId: 'colours', optionId: 'red' });

  expect(await service.ok('GET', `${session}?at=${before.revision}`)).toEqual(before);
  expect((await service.ok('GET', `${session}?at=${revision}`)).list.status).toBe('soft_active');
  expectProblem(await service.call('GET', `${session}?at=${revision + 1}`), 400, /^at /);
});

it('pages through the events without a gap', async () => {
  const session = await sessionWithList(service);
  const { revision } = await service.ok('POST', `${session}/utterances`, { text: 'blue' });
  const revisions = [];
  for (let query = 'limit=2'; ; query = `limit=2&after=${revisions.at(-1)}`) {
    const { events } = await service.ok('GET', `${session}/events?${query}`);
    revisions.push(...events.map((event) => event.revision));
    if (events.length < 2) break;
  }
  expect(revisions).toEqual([...Array(revision + 1).keys()]);
});

it('takes a keyed write once, however many copies race, and refuses the key for another', async () => {
  const session = await sessionWithList(service);
  const say = (text) => service.call('POST', `${session}/utterances`, { text }, { 'idempotency-key': 'one' });
  const answers = await Promise.all(Array.from({ length: 10 }, () => say('red')));

  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expectProblem(await say('blue'), 422, 'Idempotency-Key');
  expect((await service.ok('GET', session)).turn).toBe(1);
});

it('records a traceparent, and ignores a malformed one', async () => {
  const recorded = async (traceparent) =>
    (await service.ok('POST', `${newSession()}/utterances`, { text: 'hi' }, { traceparent })).events[0]
      .traceparent;
  const valid = `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`;

  expect(await recorded(valid)).toBe(valid);
  expect(await recorded(valid.replaceAll('a', '0'))).toBeUndefined();
  expect(await recorded('nonsense')).toBeUndefined();
});

it.each([
  ['NUL', 'a\0b'],
  ['half a surrogate pair', 'a\ud83db'],
  ['__proto__', '__proto__'],
  ['a replacement pattern', "$& $' {label}"],
  ['right-to-left script', '\u202eשלום مرحبا'],
  ['a pasted log', 'é line\r\n'.repeat(11_250)],
])('keeps %s exactly, as text, id, tag and payload', async (_name, text) => {
  const session = newSession();
  const short = text.slice(0, 100);
  const option = { id: short, label: short, payload: Object.fromEntries([[short, { constructor: short }]]) };
  const tags = Object.fromEntries([[short, short]]);
  await service.ok('PUT', `${session}/config`, { tags, catalog: [{ ...option, aliases: ['oddity'] }] });
  await service.ok('POST', `${session}/options`, { listId: short, options: [option] });
  const click = await service.ok('POST', `${session}/clicks`, { listId: short, optionId: short });
  const { reply } = await service.ok('POST', `${session}/utterances`, { text: 'open oddity' });
  await service.ok('POST', `${session}/utterances`, { text });

  const { events } = await service.ok('GET', `${session}/events`);
  const dataOf = (type) => events.findLast((event) => event.type === type).data;
  expect(JSON.stringify(click.outcome.option)).toBe(JSON.stringify(option));
  expect(reply).toBe(`Opening ${short}…`);
  expect(JSON.stringify(dataOf('SessionConfigured').tags)).toBe(JSON.stringify(tags));
  expect(dataOf('UtteranceReceived').text).toBe(text);
});

it.each([
  'a'.repeat(512),
  'Az09._:@-',
  '__proto__',
  'whatsapp:+15550100123',
  'spaces/AAA/threads/BBB',
  '100%',
])('takes the session id %s', async (id) => {
  const session = `/v1/sessions/${encodeURIComponent(id)}`;
  expect((await service.ok('POST', `${session}/utterances`, { text: 'hi' })).sessionId).toBe(id);
  expect((await service.ok('GET', session)).turn).toBe(1);
});

it('gives a message that a channel sends twice its first answer', async () => {
  const session = await sessionWithList(service);
  const say = (text) => service.ok('POST', `${session}/utterances`, { text, messageId: 'm1' });
  const first = await say('red');
  expect(await say('red')).toEqual(first);
  expect((await say('blue')).turn).toBe(2);
});

it('erases a session, and answers 410 from then on', async () => {
  const session = await sessionWithList(service);
  expect(await service.call('DELETE', session)).toMatchObject({ status: 204, text: '' });

  for (const request of [
    ['GET', session],
    ['GET', `${session}?at=0`],
    ['GET', `${session}/events`],
    ['GET', `${session}/events`, undefined, { accept: 'text/event-stream' }],
    ['POST', `${session}/utterances`, { text: 'hi' }],
    ['DELETE', session],
  ]) {
    expectProblem(await service.call(...request), 410, 'erased');
  }
});

it('logs each request as JSON, with nothing that was said', async () => {
  const own = await startService({ args: ['--log-level', 'debug'] });
  await own.call('POST', '/v1/sessions/s/options', { options: [{ id: 'xyzzy', label: 'xyzzy' }] });
  await own.call('POST', '/v1/sessions/s/utterances', { text: 'xyzzy' });
  await own.call('POST', '/v1/sessions/s/utterances', '{"text": xyzzy');
  await own.call('POST', '/v1/sessions/s/utterances', { xyzzy: 1 });
  await own.call('GET', '/v1/turns?text=xyzzy');
  await own.call('GET', '/v1/sessions/xyzzy%0A');
  await own.call('GET', '/v1/xyzzy');
  await own.stop();

  expect(own.output()).not.toContain('xyzzy');
  expect(
    own
      .output()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(
    expect.objectContaining({
      level: 'info',
      route: '/v1/sessions/:id/utterances',
      sessionId: 's',
      status: 200,
    }),
  );
});
