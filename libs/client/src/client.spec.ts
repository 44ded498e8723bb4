import { createServer } from 'node:http';
import { ConnectionError, ProblemError, WhichoneClient } from './index.js';

const turn = (outcome = { kind: 'noted' }, events = []) => ({ sessionId: 's', turn: 1, outcome, events });
const event = (revision, type = 'UtteranceReceived', data = {}) => ({ revision, type, data });
const frame = (sent) => `id: ${sent.revision}\ndata: ${JSON.stringify(sent)}\n\n`;

const json = (body) => (response) => response.end(JSON.stringify(body));
const problem =
  (status, headers = {}) =>
  (response) =>
    response
      .writeHead(status, headers)
      .end(JSON.stringify({ type: 'about:blank', title: 'No', status, detail: 'text is blank' }));
const dropped = (response) => response.destroy();
const cutAfter = (text) => (response) => response.write(text, () => response.destroy());
const silence = () => {};

let server;
afterEach(() => server?.close().closeAllConnections());

/** A service that gives these answers in order. */
async function scripted(answers, options = {}) {
  const requests = [];
  server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    requests.push({ url: request.url, headers: request.headers, body, at: performance.now() });
    answers[requests.length - 1](response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}${options.path ?? ''}`;
  const client = new WhichoneClient({ url, ...options });
  return { client, session: client.session('s'), requests };
}

async function all(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

describe('a write', () => {
  it('goes under the base path, with the key and the trace', async () => {
    const { client, requests } = await scripted([json(turn())], { path: '/chat/', apiKey: 'secret' });
    await client.session('a:b@c').say('hi', { idempotencyKey: 'm1', traceparent: '00-1-2-01' });
    expect(requests[0]).toMatchObject({
      url: '/chat/v1/sessions/a%3Ab%40c/utterances',
      body: '{"text":"hi"}',
      headers: { authorization: 'Bearer secret', 'idempotency-key': 'm1', traceparent: '00-1-2-01' },
    });
  });

  it('keeps one idempotency key across retries, and has a new one the next time', async () => {
    const { session, requests } = await scripted([
      problem(503),
      dropped,
      cutAfter('{"se'),
      json(turn()),
      json(turn()),
    ]);
    await session.say('hi');
    await session.say('hi');
    const [first, ...later] = requests.map(({ headers }) => headers['idempotency-key']);
    expect(first).toMatch(/^[0-9a-f]{32}$/);
    expect(later.map((key) => key === first)).toEqual([true, true, true, false]);
  });

  it.each([
    ['seconds', () => '1'],
    ['a date', () => new Date(Date.now() + 2500).toUTCString()],
  ])('waits as long as Retry-After says in %s', async (_, header) => {
    const { session, requests } = await scripted([
      (response) => problem(429, { 'retry-after': header() })(response),
      json(turn()),
    ]);
    await session.say('hi');
    expect(requests[1].at - requests[0].at).toBeGreaterThan(990);
  });

  it('throws a Retry-After that is too long to wait for', async () => {
    const { session } = await scripted([problem(503, { 'retry-after': '3600' })]);
    await expect(session.say('hi')).rejects.toMatchObject({ status: 503, retryAfterMs: 3_600_000 });
  });

  it.each([400, 401, 403, 404, 410, 413, 422, 500])('throws a %i without retrying', async (status) => {
    const { session, requests } = await scripted([problem(status)]);
    const error = await session.say(' ').catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ProblemError);
    expect(error.problem).toEqual({ type: 'about:blank', title: 'No', status, detail: 'text is blank' });
    expect(requests).toHaveLength(1);
  });

  it("tries again after a proxy's error page, and makes a problem of the last", async () => {
    const page = (status) => (response) => response.writeHead(status).end('<h1>Oops</h1>');
    const { session, requests } = await scripted([page(502), page(504), page(502)], { retries: 2 });
    await expect(session.say('hi')).rejects.toMatchObject({ problem: { status: 502, title: 'Bad Gateway' } });
    const keys = requests.map(({ headers }) => headers['idempotency-key']);
    expect(keys).toEqual(Array(3).fill(keys[0]));
  });

  it('gives up on a silent service once its retries are spent', async () => {
    const { session } = await scripted([silence, silence], { retries: 1, timeoutMs: 50 });
    const error = await session.say('hi').catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ConnectionError);
    expect(error.cause.name).toBe('TimeoutError');
  });

  it.each([
    ['in flight', silence],
    ['waiting to retry', problem(503, { 'retry-after': '50' })],
  ])("throws the signal's reason when aborted %s", async (_, answer) => {
    const controller = new AbortController();
    const { session, requests } = await scripted([
      (response) => {
        answer(response);
        setTimeout(() => controller.abort('enough'), 50);
      },
    ]);
    await expect(session.say('hi', { signal: controller.signal })).rejects.toBe('enough');
    await expect(session.say('hi', { signal: controller.signal })).rejects.toBe('enough');
    expect(requests).toHaveLength(1);
  });

  it.each(['teleport', 'constructor'])('turns the unknown outcome %s into a pass', async (kind) => {
    const completed = event(0, 'TurnCompleted', { outcome: { kind } });
    const { session } = await scripted([json(turn({ kind }, [completed]))]);
    const { outcome, events } = await session.say('hi');
    expect([outcome, events[0].data.outcome]).toEqual(Array(2).fill({ kind: 'pass', reason: 'new_topic' }));
  });

  it('keeps unknown fields and values of a known outcome', async () => {
    const outcome = { kind: 'ask', reason: 'which_planet', mood: 'curious' };
    const { session } = await scripted([json(turn(outcome))]);
    expect((await session.say('hi')).outcome).toEqual(outcome);
  });
});

it('counts an erasure whose answer was lost as done', async () => {
  const { session } = await scripted([dropped, problem(410)]);
  await expect(session.erase()).resolves.toBeUndefined();
});

it('says so when the URL leads to some other site', async () => {
  const { session } = await scripted([(response) => response.end('<!doctype html>')]);
  await expect(session.state()).rejects.toThrow('url does not lead to Whichone');
});

it('refuses settings that cannot work, without repeating a secret', () => {
  const url = 'http://127.0.0.1:1';
  expect(() => new WhichoneClient({ url: 'localhost:8080' })).toThrow('url must start with http');
  expect(() => new WhichoneClient({ url, apiKey: 'sec\nret' })).toThrow(/^apiKey must be printable ASCII$/);
  expect(() => new WhichoneClient({ url }).session('..')).toThrow("cannot be a session's id");
});

describe('paging', () => {
  it('walks the cursors with the same filters, and only as far as it is asked', async () => {
    const pages = [json({ turns: [1, 2], nextCursor: 'c1' }), json({ turns: [3], nextCursor: null })];
    const { client, requests } = await scripted(pages);
    const turns = client.turns({ text: 'a&b', tag: ['x:1', 'y:2'], corrected: false });
    await turns.next();
    expect(requests).toHaveLength(1);
    expect(await all(turns)).toEqual([2, 3]);
    expect(requests[1].url).toBe('/v1/turns?text=a%26b&tag=x%3A1&tag=y%3A2&corrected=false&cursor=c1');
  });

  it('reads events until a page is empty', async () => {
    const pages = [[event(0), event(1)], [event(2)], []].map((events) => json({ events }));
    const { session, requests } = await scripted(pages);
    expect((await all(session.events())).map(({ revision }) => revision)).toEqual([0, 1, 2]);
    expect(requests.map(({ url }) => url.split('?')[1])).toEqual([undefined, 'after=1', 'after=2']);
  });
});

describe('following', () => {
  it('resumes after the last whole event, through outages, until the session is erased', async () => {
    const { session, requests } = await scripted([
      cutAfter(`: hello\n\n${frame(event(4))}${frame(event(5)).slice(0, 20)}`),
      problem(502),
      (response) => response.end(frame(event(5))),
      (response) => response.write(frame(event(6, 'SessionErased'))),
    ]);
    const connections = [];
    const events = await all(
      session.follow({ after: 3, onConnection: (isOpen) => connections.push(isOpen) }),
    );
    expect(events.map(({ revision }) => revision)).toEqual([4, 5, 6]);
    expect(requests.map(({ headers }) => headers['last-event-id'])).toEqual(['3', '4', '4', '5']);
    expect(connections).toEqual([true, false, false, true, false, true]);
  });

  it('reads events that arrive a byte at a time, with CRLF', async () => {
    const sent = event(0, 'UtteranceReceived', { text: 'naïve \u2028 🙂' });
    const bytes = Buffer.from(frame(sent).replaceAll('\n', '\r\n'));
    const body = ReadableStream.from(Array.from(bytes, (byte) => Uint8Array.of(byte)));
    const client = new WhichoneClient({ url: 'http://127.0.0.1:1', fetch: async () => new Response(body) });
    expect((await client.session('s').follow().next()).value).toEqual(sent);
  });

  it('closes the connection when the loop is left', async () => {
    let closed;
    const { session } = await scripted([
      (response) => {
        closed = new Promise((resolve) => response.on('close', () => resolve(true)));
        response.write(frame(event(0)));
      },
    ]);
    const events = session.follow();
    await events.next();
    await events.return();
    expect(await closed).toBe(true);
  });

  it('throws a problem that waiting will not mend', async () => {
    const { session } = await scripted([problem(404)]);
    await expect(all(session.follow())).rejects.toMatchObject({ status: 404 });
  });
});
