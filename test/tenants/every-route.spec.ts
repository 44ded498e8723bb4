// Tenant `a` does all that the OpenAPI document offers, on two servers: one that holds other people's sessions under
// the same ids and keys, and one that does not. It must not be able to tell them apart.
import { openStream } from '../http/support.js';
import { type Service, startService } from '../support/service.js';
import { as, chat, clientOf, keysFor } from './support.js';

const MARK = 'zebra';

/** What to try for a parameter or a field of this name. Any other gets the simplest value that its schema allows. */
const VALUES = {
  id: ['s1', 'theirs', 'erased', 'b/s1'],
  sessionId: ['s1', 'theirs'],
  idPrefix: ['s', 'b/'],
  userId: ['u', 'their-user'],
  text: [MARK],
  word: [`${MARK}ish`],
  messageId: ['m'],
  listId: ['l'],
  optionId: ['Tea'],
  tag: [`plan:${MARK}`],
  groupBy: ['tag:plan', 'tenant', 'locale'],
  from: ['2020-01-01'],
  to: ['2999-01-01'],
  tenant: ['b'],
};

let document;
let shared: Service;
let alone: Service;

const resolved = (schema) =>
  schema.$ref
    ? document.components.schemas[schema.$ref.split('/').at(-1)]
    : (schema.allOf?.map(resolved)[0] ?? schema);

function valuesOf(name: string, reference): unknown[] {
  const schema = resolved(reference);
  if (name in VALUES) return VALUES[name];
  if (schema.enum) return schema.enum.slice(0, 3);
  if (schema.type === 'array') return [valuesOf('', schema.items).slice(0, 1)];
  if (schema.type === 'object') {
    const fields = (schema.required ?? []).map((key) => [key, valuesOf(key, schema.properties[key])[0]]);
    return [Object.fromEntries(fields)];
  }
  return { boolean: [true, false], integer: [1], number: [1] }[schema.type] ?? ['x'];
}

function requestsOf(method: string, template: string, { parameters = [], requestBody, responses }) {
  const given = (place: string) => parameters.filter((parameter) => parameter.in === place);
  const paths = given('path').reduce(
    (filled, { name, schema }) =>
      filled.flatMap((path) =>
        valuesOf(name, schema).map((value) => path.replace(`{${name}}`, encodeURIComponent(`${value}`))),
      ),
    [template],
  );
  const queries = given('query').flatMap(({ name, schema }) =>
    valuesOf(name, schema).map((value) => `?${name}=${encodeURIComponent(`${value}`)}`),
  );
  const body = requestBody && valuesOf('', requestBody.content['application/json'].schema)[0];
  const types = Object.keys(responses[200]?.content ?? { '*/*': {} }).filter(
    (type) => type !== 'text/event-stream',
  );
  return paths.flatMap((path) =>
    ['', ...queries].flatMap((query) => types.map((accept) => ({ method, url: path + query, body, accept }))),
  );
}

const operations = () =>
  Object.entries(document.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({ method: method.toUpperCase(), path, operation })),
  );

function steadyField(key: string, value) {
  if (/^ms$|Ms$/.test(key)) return undefined;
  if (key === 'nextCursor') return value !== null;
  if (key !== 'series') return value;
  // The two servers may put the same turn on either side of a minute's end.
  const turnsByGroup = {};
  for (const { group, turns } of value) turnsByGroup[group] = (turnsByGroup[group] ?? 0) + turns;
  return turnsByGroup;
}

/** Without what differs between any two runs: ids, times and durations. */
function steady({ status, headers, text }) {
  const isJson = /json/.test(headers.get('content-type') ?? '');
  const lines = text
    .split('\n')
    .filter(Boolean)
    .map((line: string) =>
      (isJson ? JSON.stringify(JSON.parse(line), steadyField) : line)
        .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, 'ID')
        .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME'),
    );
  return { status, lines: isJson ? lines : lines.map((line: string) => line.replace(/[\d.]+/g, '0')) };
}

async function walk(methods: string[]) {
  let writes = 0;
  for (const { method, path, operation } of operations().filter((each) => methods.includes(each.method))) {
    for (const { url, body, accept } of requestsOf(method, path, operation)) {
      const headers = {
        ...as('a'),
        accept,
        ...(method !== 'GET' && { 'idempotency-key': `key-${writes++}` }),
      };
      const [here, there] = await Promise.all(
        [shared, alone].map((service) => service.call(method, url, body, headers)),
      );
      expect({ method, url, ...steady(here) }).toEqual({ method, url, ...steady(there) });
      expect(here.status).toBeLessThan(500);
      if (method === 'GET' && !url.includes(MARK)) expect(here.text).not.toContain(MARK);
    }
  }
}

const whatOthersHold = () => Promise.all(['b', 'root'].map((name) => clientOf(shared, name).exportUser('u')));
let othersAtFirst: string[];

beforeAll(async () => {
  [shared, alone] = await Promise.all([1, 2].map(() => startService({ env: keysFor('a', 'b') })));
  document = await shared.ok('GET', '/openapi.json');
  for (const other of ['b', 'root'].map((name) => clientOf(shared, name))) {
    await chat(other, 's1', 'u', MARK);
    await chat(other, 'theirs', 'their-user', MARK);
    await (await chat(other, 'erased', 'u', MARK)).erase();
  }
  for (const service of [shared, alone]) await chat(clientOf(service, 'a'), 's1', 'u', 'apple');
  othersAtFirst = await whatOthersHold();
});

it('has marked what the others hold', async () => {
  for (const path of ['/v1/sessions/s1', '/v1/sessions', '/v1/turns', '/v1/tags', '/v1/users/u/export'])
    expect((await shared.call('GET', path, undefined, as('b'))).text).toContain(MARK);
});

it('shows a tenant nothing of the others on any read', () => walk(['GET']));

it('sends a tenant nothing of the others on any live stream', async () => {
  const streams = operations().filter(
    ({ operation }) => operation.responses[200]?.content?.['text/event-stream'],
  );
  expect(streams).not.toEqual([]);
  for (const { path } of streams) {
    const stream = await openStream(shared, path.replace('{id}', 's1'), as('a'));
    await clientOf(shared, 'b').session('s1').recordReply({ text: MARK });
    await clientOf(alone, 'a').session('s1').recordReply({ text: 'apple' });
    const { revision } = await clientOf(shared, 'a').session('s1').recordReply({ text: 'apple' });
    expect(JSON.stringify(await stream.until(revision))).not.toContain(MARK);
    stream.close();
  }
  othersAtFirst = await whatOthersHold();
});

it("lets none of a tenant's writes and erasures feel the others, or touch them", async () => {
  await walk(['POST', 'PUT', 'PATCH']);
  await walk(['DELETE']);
  expect(await whatOthersHold()).toEqual(othersAtFirst);
  expect((await clientOf(shared, 'b').session('theirs').state()).userId).toBe('their-user');
});
