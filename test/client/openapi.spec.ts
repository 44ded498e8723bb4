import { Ajv } from 'ajv';
import { WhichoneClient } from '@whichone/client';
import { tolerateOutcome } from '../../libs/client/src/tolerate.js';
import { startService } from '../support/service.js';

const TEA = { id: 'tea', label: 'Tea' };
const SCOPE = { from: '2020-01-01', to: '2999-01-01', userId: 'u', tag: ['tenant:north'] };

let document;
const exchanges = [];

/** Calls every method of the client, and records what goes over the wire. */
beforeAll(async () => {
  const service = await startService();
  document = await service.ok('GET', '/openapi.json');
  const client = new WhichoneClient({
    url: service.url,
    async fetch(url, request) {
      const response = await fetch(url, request);
      const type = response.headers.get('content-type')?.split(';')[0];
      const answer = type === 'application/json' ? await response.clone().json() : undefined;
      exchanges.push({ ...request, url: new URL(url), status: response.status, type, answer });
      return response;
    },
  });

  const session = client.session('s1');
  const screen = { widgets: [{ id: 'w', label: 'Drinks', options: [TEA] }], activeWidgetId: null };
  await session.configure({ userId: 'u', tags: { tenant: 'north' }, policy: { pausedTurns: 3 } });
  await session.changeTags({ release: '2' });
  await session.setScreen(screen);
  await session.showOptions({ listId: 'l', prompt: 'Thirsty?', options: [TEA] });
  await session.say({ text: 'tea', screen }, { traceparent: `00-${'1'.repeat(32)}-${'2'.repeat(16)}-01` });
  await session.click({ listId: 'w', optionId: 'tea' });
  await session.reportAction({ actionId: 'a', status: 'running', target: TEA });
  await session.recordReply({ text: 'Milk?', asks: true });
  await session.giveFeedback({ turn: 1, verdict: 'right' });
  await session.reset();
  await session.state({ at: 1 });
  await session.catalog({ at: 1 });
  await session.events({ after: 0, limit: 100 }).next();
  for await (const event of session.follow({ after: 0 })) if (event.endsAppend) break;
  await session.replay({ pausedOrdinals: 'grace' });
  await session.export('scenario');
  await session.export('events');
  for await (const { sessionId } of client.sessions({ ...SCOPE, idPrefix: 's' }))
    expect(sessionId).toBe('s1');
  for await (const { kind } of client.turns({ ...SCOPE, limit: 1, corrected: false }))
    expect(kind).toBe('select');
  await client.turnsCsv({ text: 'tea' });
  await client.analytics({ ...SCOPE, interval: 'week', groupBy: 'tag:tenant' });
  await client.tags();
  await Promise.all([client.listsPage(), client.damagedSessions(), client.access(), client.user('u')]);
  await Promise.all([
    client.review(),
    client.precision(),
    client.unknownWords(),
    client.wrongTurnsAsScenarios(),
  ]);
  let streamed = '';
  for await (const piece of client.streamUserExport('u')) streamed += piece;
  expect(await client.exportUser('u')).toBe(streamed);
  await session.erase();
  await client.eraseUser('u');
});

const routeOf = ({ url }) => url.pathname.replace('/s1', '/{id}').replace('/users/u', '/users/{userId}');
const operationOf = (exchange) => document.paths[routeOf(exchange)][exchange.method.toLowerCase()];

function faults(schema, value) {
  const validate = new Ajv({ strict: false, validateFormats: false }).compile({
    ...schema,
    components: document.components,
  });
  return validate(value) ? [] : validate.errors;
}

it('has a method for every operation under /v1, and calls no other', () => {
  const described = Object.entries(document.paths)
    .filter(([path]) => path.startsWith('/v1/'))
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`));
  const called = new Set(exchanges.map((exchange) => `${exchange.method} ${routeOf(exchange)}`));
  expect([...called].sort()).toEqual(described.sort());
});

it('sends only the parameters, headers and bodies that are described', () => {
  for (const exchange of exchanges) {
    const { parameters = [], requestBody } = operationOf(exchange);
    const headers = [...exchange.headers.keys()].filter((name) => !['accept', 'content-type'].includes(name));
    const sent = [...exchange.url.searchParams.keys(), ...headers].map((name) => name.toLowerCase());
    expect(parameters.map(({ name }) => name.toLowerCase())).toEqual(expect.arrayContaining(sent));
    if (exchange.body) {
      expect(faults(requestBody.content['application/json'].schema, JSON.parse(exchange.body))).toEqual([]);
    }
  }
});

it('is given answers of the described type and shape', () => {
  for (const exchange of exchanges.filter(({ status }) => status !== 204)) {
    const { content } = operationOf(exchange).responses[exchange.status];
    expect(Object.keys(content)).toContain(exchange.type);
    if (exchange.answer) expect(faults(content[exchange.type].schema, exchange.answer)).toEqual([]);
  }
});

it('knows every described kind of outcome, in a document that leaves room for more', () => {
  const { Outcome } = document.components.schemas;
  const kinds = Outcome.properties.kind['x-extensible-enum'];
  expect(kinds.map((kind) => tolerateOutcome({ kind }).kind)).toEqual(kinds);
  expect(faults(Outcome, { kind: 'teleport', destination: 'Mars' })).toEqual([]);
});
