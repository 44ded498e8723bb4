import { Ajv } from 'ajv';
import { type Service, startService } from '../support/service.js';
import { COLOURS, newSession } from './support.js';

let service: Service;
let document;
beforeAll(async () => {
  service = await startService();
  document = await service.ok('GET', '/openapi.json');
});

/** Every object within `value`, following references. */
function* within(value, seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  yield value;
  const children = value.$ref
    ? [document.components.schemas[value.$ref.split('/').at(-1)]]
    : Object.values(value);
  for (const child of children) yield* within(child, seen);
}

const operations = () => Object.values(document.paths).flatMap((path) => Object.values(path));

it('has a distinct id, a summary and a success for every operation, and no dangling reference', () => {
  expect(new Set(operations().map(({ operationId }) => operationId)).size).toBe(operations().length);
  expect(
    operations().filter(({ summary, responses }) => !summary || !(responses[200]?.content || responses[204])),
  ).toEqual([]);
  const names = [...within(document)].flatMap(({ $ref }) => $ref?.split('/').at(-1) ?? []);
  expect(Object.keys(document.components.schemas)).toEqual(expect.arrayContaining(names));
});

it('leaves every enumeration and object of an answer open', () => {
  const parts = [...within(operations().map(({ responses }) => responses))];
  // These only tell an outcome's kinds apart, and the last of them takes every other kind.
  const tags = [...within(document.components.schemas.Outcome.anyOf)].map((part) => part.properties?.kind);
  const closed = parts.filter((part) => part.enum || part.additionalProperties === false);
  expect(closed.filter((part) => !tags.some((tag) => part === tag || part === tag?.not))).toEqual([]);
  expect(document.components.schemas.Outcome.properties.kind['x-extensible-enum']).toContain('select');
});

it.each([
  [{ kind: 'ask', reason: 'a_later_reason' }, ['AskOutcome']],
  [{ kind: 'noted' }, ['NotedOutcome']],
  [{ kind: 'teleport', destination: 'Mars' }, ['UnknownOutcome']],
  [{ kind: 'select' }, []],
])('takes the outcome %j for %j', (outcome, names) => {
  const { components } = document;
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const fitting = components.schemas.Outcome.anyOf.filter((kind) =>
    ajv.validate({ ...kind, components }, outcome),
  );

  expect(fitting.map(({ $ref }) => $ref.split('/').at(-1))).toEqual(names);
});

it('describes what each route really takes and gives, field for field', async () => {
  // Closing the answers' objects, here only, shows a field that the description lacks.
  const strict = JSON.parse(JSON.stringify(document), (_key, value) =>
    value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value,
  );
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const faults = (content, value) => {
    const validate = ajv.compile({ ...Object.values(content)[0].schema, components: strict.components });
    return validate(value) ? [] : validate.errors;
  };
  const catalog = [{ id: 'report', label: 'Report', aliases: ['summary'], payload: { rows: [1, null] } }];
  const widgets = ['Left', 'Right'].map((label) => ({ id: label, label, options: COLOURS }));
  const session = newSession();

  const flights = [
    { id: 'ib', label: 'Iberia', facts: { price: 142, time: '11:40', refundable: true } },
    { id: 'early', label: 'Lufthansa early', facts: { price: 99, time: '06:15' } },
    { id: 'late', label: 'Lufthansa late', facts: { price: 180, time: '14:00' } },
  ];
  const [iberia, early, late] = flights;
  const traits = { noun: 'flight', verbs: ['book'], multiple: true };
  const say = (text, outcome) => ['post', '/utterances', { text }, outcome];

  for (const [method, route, body, outcome] of [
    ['get', ''],
    [
      'put',
      '/config',
      {
        userId: 'u',
        tags: { a: 'b' },
        policy: { softActiveTurns: null },
        catalog,
        wording: { noise: 'Eh?' },
      },
    ],
    ['put', '/screen', { widgets, activeWidgetId: null }],
    ['post', '/utterances', { text: 'the first one' }],
    ['get', ''],
    ['post', '/options', { listId: 'l', options: COLOURS }],
    ['post', '/utterances', { text: 'open report' }],
    ['post', '/actions', { actionId: 'a', status: 'running', capability: 'open', target: COLOURS[0] }],
    ['get', ''],
    ['post', '/utterances', { text: 'stop' }],
    ['post', '/clicks', { listId: 'Left', optionId: 'red' }],
    ['post', '/replies', { text: 'Done', asks: true }],
    ['post', '/feedback', { turn: 1, verdict: 'right' }],
    ['post', '/reset', {}],
    ['patch', '/tags', { tags: { a: null } }],
    ['put', '/screen', { widgets: [] }],
    ['put', '/config', { policy: { whenUnsure: 'pass', earlierLists: true }, locale: 'en', timeZone: 'UTC' }],
    ['post', '/options', { options: flights, firstNumber: 4, ...traits }],
    ['get', ''],
    say('book the cheapest, and add a bag', { option: early, via: 'fact', verb: 'book', rest: 'add a bag' }),
    ['post', '/options', { options: flights, ...traits }],
    say('1 and 3', { kind: 'select_many', options: [iberia, late] }),
    ['post', '/options', { options: flights, ...traits }],
    say('compare the first two', { kind: 'pass', mentions: [iberia, early] }),
    ['post', '/options', { options: flights, ...traits }],
    say('lufthansa', { reason: 'unsure', question: 'which_option', candidates: [early, late] }),
    ['post', '/options', { options: flights, ...traits }],
    say('the first one', { option: iberia }),
    ['post', '/options', { options: COLOURS }],
    say('the third flight', { option: late, source: 'earlier' }),
    ['post', '/replies', { text: '1. Blue\n2. Red', options: COLOURS, noun: 'colour' }, { kind: 'show' }],
    ['post', '/utterances', { text: '2', locale: 'pt_br' }, { option: COLOURS[0] }],
    ['post', '/replies', { text: 'Red or blue would suit you.', options: COLOURS }],
    ['get', ''],
    ['get', '/catalog'],
    ['post', '/replay', { policy: { whenUnsure: 'ask' } }],
    ['get', '/events'],
  ]) {
    const { requestBody, responses } = strict.paths[`/v1/sessions/{id}${route}`][method];
    const answer = await service.call(method.toUpperCase(), session + route, body);
    if (body) expect([answer.status, faults(requestBody.content, body)]).toEqual([200, []]);
    expect(faults(responses[answer.status].content, answer.body)).toEqual([]);
    if (outcome) expect(answer.body.outcome).toMatchObject(outcome);
  }
});

it('serves /docs with all that it loads', async () => {
  const { text, headers } = await service.call('GET', '/docs');
  const files = [...text.matchAll(/ (?:src|href)="([^"]+)"/g)].map(
    ([, url]) => new URL(url, `${service.url}/docs`),
  );

  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(files.length).toBeGreaterThan(2);
  for (const { origin, pathname } of files) {
    expect(origin).toBe(service.url);
    expect((await service.call('GET', pathname)).status).toBe(200);
  }
});
