import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { type Service, startService } from '../support/service.js';
import { COLOURS, expectProblem, newSession, send } from './support.js';

let service: Service;
beforeAll(async () => {
  service = await startService();
});

const JSON_TYPE = { 'content-type': 'application/json' };
const DEEP = '['.repeat(100_000) + ']'.repeat(100_000);
const HUGE = JSON.stringify({ text: 'x'.repeat(4_000_000) });
const HI = '{"text":"hi"}';

it.each(
  [
    ['text must not be blank', 400, 'utterances', { text: ' ' }],
    ['text is required', 400, 'utterances', ''],
    ['body must be an object', 400, 'utterances', 'null'],
    ['body must be an object', 400, 'utterances', DEEP],
    ['body is not valid JSON', 400, 'utterances', '{"text":'],
    ['body is not valid UTF-8', 400, 'utterances', Buffer.from('{"text":"café"}', 'latin1')],
    ['__proto__ is an unknown key', 400, 'utterances', '{"text":"hi","__proto__":{"handled":true}}'],
    ['options must not be empty', 400, 'options', { options: [] }],
    ['options[3].id is repeated', 400, 'options', { options: [...COLOURS, COLOURS[0]] }],
    [
      'options[0].payload is too deep',
      400,
      'options',
      `{"options":[{"id":"a","label":"a","payload":${DEEP}}]}`,
    ],
    [
      'options[1].facts.time must be a time of day',
      400,
      'replies',
      { text: 'Two', options: [COLOURS[0], { ...COLOURS[1], facts: { time: '2pm' } }] },
    ],
    ['turn', 400, 'feedback', { turn: 7, verdict: 'wrong' }],
    ['Idempotency-Key', 400, 'utterances', HI, { 'idempotency-key': '' }],
    ['Idempotency-Key', 400, 'utterances', HI, { 'idempotency-key': 'k'.repeat(256) }],
    ['body is too large', 413, 'utterances', HI.padEnd(512 * 1024 + 1)],
    ['Content-Type', 415, 'utterances', HI, { 'content-type': 'text/plain' }],
    ['Content-Type', 415, 'utterances', HI, { 'content-type': 'application/x-www-form-urlencoded' }],
    ['Content-Type', 415, 'utterances', HI, { 'content-type': ';' }],
    ['Content-Encoding', 415, 'utterances', gzipSync(HI), { 'content-encoding': 'gzip' }],
  ].map(([detail, status, route, body, headers]) => ({ detail, status, route, body, headers })),
)('answers $status "$detail", and appends nothing', async ({ detail, status, route, body, headers }) => {
  const session = newSession();
  expectProblem(await service.call('POST', `${session}/${route}`, body, headers), status, detail);
  expectProblem(await service.call('GET', session), 404, 'does not exist');
});

it.each(
  [
    ['a byte order mark', `\ufeff${HI}`, {}],
    ['a charset', HI, { 'content-type': 'Application/JSON; charset=UTF-8' }],
    ['exactly the largest size', HI.padEnd(512 * 1024), {}],
  ].map(([name, body, headers]) => ({ name, body, headers })),
)('takes a body with $name', async ({ body, headers }) => {
  expect((await service.ok('POST', `${newSession()}/utterances`, body, headers)).turn).toBe(1);
});

it.each([
  ['/v1/nothing', 404, 'no route'],
  ['/v1/sessions/nobody/events', 404, 'nobody'],
  ['/v1/sessions/%E0%A4%A', 400, 'URL'],
  ['/v1/sessions/a%20b%2Fc', 404, 'session a b/c does not exist'],
  ['/v1/sessions/a%0A', 400, 'session id'],
  [`/v1/sessions/${'a'.repeat(513)}`, 400, 'session id'],
  ['/v1/sessions/s?at=last', 400, 'at must be a whole number'],
  ['/v1/sessions/s?when=1', 400, 'when is an unknown key'],
  ['/v1/sessions/s/events?limit=0', 400, 'limit must be at least 1'],
  ['/v1/sessions/s/events?after=1&after=2', 400, 'after must be given only once'],
])('answers GET %s with %d', async (path, status, detail) => {
  expectProblem(await service.call('GET', path), status, detail);
});

it.each([
  ['POST', {}],
  ['QUERY', undefined],
])('says which methods a route takes, to a %s', async (method, body) => {
  const response = await service.call(method, `${newSession()}/config`, body);
  expectProblem(response, 405, 'PUT');
  expect(response.headers.get('allow')).toBe('PUT');
});

it('answers headers that are too large, and what is not HTTP, as problems too', async () => {
  expectProblem(
    await send(service, { path: '/health/live', headers: { cookie: 'x'.repeat(17_000) } }),
    431,
    'headers',
  );
  const socket = connect(Number(new URL(service.url).port), '127.0.0.1').end('hello\r\n\r\n');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 400 .*application\/problem\+json.*not valid HTTP/s);
});

it('gives every sender of an oversized body its 413, never a broken pipe', async () => {
  const path = `${newSession()}/utterances`;
  for (let round = 0; round < 10; round++) {
    expectProblem(await service.call('POST', path, HUGE), 413, 'too large');
    for (const headers of [JSON_TYPE, { ...JSON_TYPE, 'transfer-encoding': 'chunked' }]) {
      expectProblem(await send(service, { method: 'POST', path, headers }, HUGE), 413, 'too large');
    }
  }
});
