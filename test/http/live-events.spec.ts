import { eventually, type Service, startService } from '../support/service.js';
import { expectProblem, newSession, openStream, sessionWithList } from './support.js';

let service: Service;
beforeAll(async () => {
  service = await startService();
});

const STREAM = { accept: 'text/event-stream' };
const say = (session, text) => service.ok('POST', `${session}/utterances`, { text });

it('gives the events so far and then each new one, just as the pages do', async () => {
  const session = await sessionWithList(service);
  const stream = await openStream(service, `${session}/events`);
  expect(stream.response.headers['content-type']).toMatch(/^text\/event-stream/);
  await say(session, 'one line\n\ndata: and a forged one');
  const { revision } = await say(session, 'red');

  const { events } = await service.ok('GET', `${session}/events`);
  expect(await stream.until(revision)).toEqual(events.map((event) => ({ id: `${event.revision}`, event })));
  stream.close();
});

it.each([
  ['after', '?after=2', {}],
  ['Last-Event-ID, which overrides after', '?after=0', { 'last-event-id': '2' }],
])('resumes from %s', async (_name, query, headers) => {
  const session = await sessionWithList(service);
  const { revision } = await say(session, 'red');
  const stream = await openStream(service, `${session}/events${query}`, headers);
  expect((await stream.until(revision))[0].id).toBe('3');
  stream.close();
});

it('ends with the erasure of the session', async () => {
  const session = await sessionWithList(service);
  const { revision } = await service.ok('GET', session);
  const stream = await openStream(service, `${session}/events`);
  await service.call('DELETE', session);

  expect(await stream.ended).toBe(true);
  expect((await stream.until(revision + 1)).at(-1).event.type).toBe('SessionErased');
});

it('answers an unknown session and a bad Last-Event-ID as problems', async () => {
  const get = (headers) =>
    service.call('GET', `${newSession()}/events`, undefined, { ...STREAM, ...headers });
  expectProblem(await get({}), 404, 'does not exist');
  expectProblem(await get({ 'last-event-id': 'x' }), 400, 'Last-Event-ID');
});

it('refuses the 501st stream until another closes, and still takes writes', async () => {
  const own = await startService();
  const path = `${await sessionWithList(own)}/events`;
  const streams = [];
  while (streams.length < 500) streams.push(await openStream(own, path));

  expectProblem(await own.call('GET', path, undefined, STREAM), 503, 'too many event streams');
  await sessionWithList(own);
  streams[0].close();
  await eventually(async () => (await openStream(own, path)).response.statusCode === 200);
});
