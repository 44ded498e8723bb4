import 'reflect-metadata';
import { checkWrite, InvalidRequest, WRITES } from '@whichone/contract';
import fc from 'fast-check';
import { ConfigRequest, TagsRequest } from './config.dto.js';
import { Flag, Integer, TextList } from './kinds.js';
import { ScreenRequest } from './option.dto.js';
import { typedQuery } from './query.js';
import { RequestPipe } from './request.pipe.js';
import * as writes from './writes.dto.js';

const DTOS = [ConfigRequest, TagsRequest, ScreenRequest, ...Object.values(writes)];
const piped = (dto, json) => new RequestPipe(dto).transform(json ?? 'null', { type: 'custom' });
const overHttp = (type, json) =>
  piped(
    DTOS.find(({ schema }) => schema === WRITES[type]),
    json,
  );
const inProcess = async (type, json) => checkWrite(type, json).body;

const option = (id, more = {}) => ({ id, label: `Label ${id}`, ...more });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));
const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));
const listOf = (more) => ({ options: [option('a', more)] });
const widget = (id) => ({ id, label: id, options: [] });

describe.each([
  ['its DTO', overHttp],
  ['its schema', inProcess],
])('a write, by %s,', (_, parseWrite) => {
  it.each(
    [
      ['say', [], 'body must be an object'],
      ['say', null, 'body must be an object'],
      ['say', {}, 'text is required'],
      ['say', { text: null }, 'text must not be null'],
      ['say', { text: 2 }, 'text must be a string'],
      ['say', { text: ' \n\u00a0' }, 'text must not be blank'],
      ['say', { text: 'x'.repeat(100_001) }, 'text must be at most 100000 characters long'],
      ['say', { text: nested(100_000) }, 'text must be a string'],
      ['say', { text: 'a', handled: 'yes' }, 'handled must be true or false'],
      ['say', { text: 'a', messageId: null }, 'messageId must not be null'],
      ['say', { text: 'a', screen: [] }, 'screen must be an object'],
      ['say', { text: 'a', txet: 'a' }, 'txet is an unknown key (expected text, messageId,'],
      ['say', { text: 'a', constructor: 1 }, 'constructor is an unknown key'],
      ['say', { text: 'a', 'a b': 1 }, '["a b"] is an unknown key'],
      ['say', JSON.parse('{"text":"a","screen":{"__proto__":{}}}'), 'screen.__proto__ is an unknown key'],
      ['reset', { hard: true }, 'hard is an unknown key (expected none)'],
      ['showOptions', { options: [] }, 'options must not be empty'],
      ['showOptions', { options: {} }, 'options must be a list'],
      ['showOptions', { options: [nested(100_000)] }, 'options[0] must be an object'],
      ['showOptions', { options: many(101, option) }, 'options must have at most 100 items'],
      [
        'showOptions',
        { options: ['a', 'b', 'a'].map((id) => option(id)) },
        'options[2].id is repeated: options[0]',
      ],
      ['showOptions', { options: [{ id: 'a' }] }, 'options[0].label is required'],
      ['showOptions', listOf({ label: 'x'.repeat(501) }), 'options[0].label must be at most 500'],
      ['showOptions', listOf({ aliases: many(11, String) }), 'options[0].aliases must have at most 10'],
      [
        'showOptions',
        listOf({ aliases: ['a', ''] }),
        'options[0].aliases has an item that must not be blank',
      ],
      ['showOptions', listOf({ aliases: [nested(100_000)] }), 'aliases has an item that must be a string'],
      ['showOptions', listOf({ payload: nested(17) }), 'options[0].payload is too deep'],
      ['showOptions', listOf({ payload: nested(100_000) }), 'options[0].payload is too deep'],
      ['showOptions', listOf({ payload: 'é'.repeat(2048) }), 'options[0].payload is too large'],
      ['showOptions', listOf({ payload: JSON.parse('[1e999]') }), 'payload must hold only finite numbers'],
      ['showOptions', listOf({ facts: { price: '12' } }), 'options[0].facts.price must be a number'],
      [
        'showOptions',
        listOf({ facts: { time: '24:00' } }),
        'options[0].facts.time must be a time of day as HH:MM',
      ],
      [
        'showOptions',
        listOf({ facts: { date: '2026-02-30' } }),
        'options[0].facts.date must be a date as YYYY-MM-DD',
      ],
      [
        'showOptions',
        listOf({ facts: { 'a "$value"': null } }),
        'facts["a \\"$value\\""] must be a string, a number',
      ],
      [
        'showOptions',
        listOf({ facts: JSON.parse('{"__proto__":{}}') }),
        'facts.__proto__ must be a string, a number',
      ],
      [
        'showOptions',
        listOf({ facts: Object.fromEntries(many(21, (key) => [key, 1])) }),
        'facts must have at most 20',
      ],
      ['say', { text: 'a', locale: 'pt BR' }, 'locale must be a BCP 47 language tag'],
      ['configure', { locale: 'e' }, 'locale must be a BCP 47 language tag'],
      ['configure', { timeZone: 'Mars/Olympus' }, 'timeZone must be an IANA time zone'],
      ['configure', { timeZone: '+01:00' }, 'timeZone must be an IANA time zone'],
      ['changeTags', { tags: { a: 1 } }, 'tags must have only strings or null as values'],
      ['setScreen', { widgets: many(21, widget) }, 'widgets must have at most 20 items'],
      ['setScreen', { widgets: [widget('w'), widget('w')] }, 'widgets[1].id is repeated'],
      ['reportAction', { actionId: 'a', status: 'over' }, 'status must be one of running, done,'],
      ['reportAction', { actionId: 'a', status: nested(100_000) }, 'status must be one of'],
      ['giveFeedback', { turn: 1.5, verdict: 'right' }, 'turn must be a whole number'],
      ['giveFeedback', { turn: 0, verdict: 'right' }, 'turn must be at least 1'],
      ['configure', { policy: { pausedTurns: -1 } }, 'policy.pausedTurns must be at least 0'],
      ['configure', { policy: { afterStop: null } }, 'policy.afterStop must not be null'],
      ['configure', { wording: { toString: 'x' } }, 'wording.toString is an unknown key'],
      ['configure', { wording: { no_list: '' } }, 'wording.no_list must not be blank'],
      ['configure', { tags: { a: 1 } }, 'tags must have only strings as values'],
      ['configure', { tags: Object.fromEntries(many(11, (key) => [key, key])) }, 'tags must have at most 10'],
      ['configure', { catalog: many(2001, option) }, 'catalog must have at most 2000 items'],
      ['configure', { capabilities: [{ id: 'a', verbs: [] }] }, 'capabilities[0].verbs must not be empty'],
    ].map(([type, json, message]) => ({ type, message, parse: () => parseWrite(type, json) })),
  )('is refused: $type, $message', async ({ parse, message }) => {
    await expect(parse()).rejects.toThrow(InvalidRequest);
    await expect(parse()).rejects.toThrow(message);
  });

  it.each([
    ['say', JSON.stringify({ text: '\0 \ud83d $& $value שלום __proto__' })],
    ['say', JSON.stringify({ text: '😀'.repeat(100_000) })],
    ['showOptions', '{"options":[{"id":"__proto__","label":"a","payload":{"__proto__":{"constructor":1}}}]}'],
    ['showOptions', JSON.stringify(listOf({ payload: nested(16) }))],
    ['showOptions', JSON.stringify(listOf({ payload: 'x'.repeat(4094) }))],
    ['showOptions', JSON.stringify(listOf({ payload: null, description: '', aliases: [] }))],
    ['setScreen', JSON.stringify({ widgets: [widget('w')], activeWidgetId: null })],
    ['configure', '{"tags":{"__proto__":"a","constructor":"b"},"catalog":[],"policy":{"pausedTurns":null}}'],
    ['reset', '{}'],
    ['say', JSON.stringify({ messageId: '❤️'.repeat(500), text: 'a', locale: 'pt_br' })],
    ['configure', '{"locale":"PT","timeZone":"america/sao_paulo"}'],
    [
      'showOptions',
      JSON.stringify(listOf({ facts: { price: 0, time: '23:59', date: '2028-02-29', direct: false } })),
    ],
  ])('is kept exactly: %s %#', async (type, text) => {
    expect(JSON.stringify(await parseWrite(type, JSON.parse(text)))).toBe(text);
  });
});

describe('a DTO and its schema', () => {
  const full = option('a', {
    aliases: ['x'],
    description: '',
    badge: 'A',
    confirm: true,
    capabilities: ['open'],
    payload: [1],
    means: 'yes',
    facts: { price: 1, time: '10:00', colour: 'red' },
  });
  const list = { options: [full, option('b')], verbs: ['book'], multiple: true, noun: 'flight' };
  const screen = { widgets: [{ ...widget('w'), ...list }], activeWidgetId: 'w' };
  const policy = {
    pausedOrdinals: 'grace',
    pausedTurns: 1,
    afterStop: 'close',
    softActiveTurns: 1,
    whenUnsure: 'pass',
    confirmMinutes: 1,
    earlierLists: true,
    modelPicks: 'suggest',
  };
  const BODIES = {
    configure: {
      userId: 'u',
      tags: { a: 'b' },
      policy,
      capabilities: [{ id: 'open', verbs: ['open'] }],
      catalog: [full],
      wording: { noise: 'Eh?' },
      locale: 'es',
      timeZone: 'UTC',
    },
    changeTags: { tags: { a: 'b', c: null } },
    say: { text: 'a', messageId: 'm', seenListId: 'l', handled: true, locale: 'es', screen },
    showOptions: { listId: 'l', messageId: 'm', prompt: 'p', firstNumber: 6, ...list },
    click: { listId: 'l', optionId: 'a' },
    setScreen: screen,
    reportAction: { actionId: 'a', status: 'done', capability: 'open', target: option('a') },
    recordReply: { text: 'a', messageId: 'm', asks: true, listId: 'l', ...list },
    reset: {},
    giveFeedback: {
      turn: 1,
      verdict: 'wrong',
      expectedOptionId: 'a',
      expectedKind: 'select',
      expectedListId: 'l',
    },
  };

  const pathsIn = (json, path = []) =>
    typeof json === 'object' && json !== null
      ? [
          [...path, 'extra'],
          ...Object.entries(json).flatMap(([key, value]) => [
            [...path, key],
            ...pathsIn(value, [...path, key]),
          ]),
        ]
      : [];
  const anything = fc.oneof(
    fc.constantFrom(
      undefined,
      null,
      '',
      ' ',
      'a',
      0,
      -1,
      1.5,
      2 ** 53,
      true,
      [],
      {},
      'x'.repeat(501),
      'x'.repeat(10_001),
      many(11, String),
      many(101, option),
    ),
    fc.jsonValue({ maxDepth: 2 }),
  );
  function edited(body, path, value) {
    const copy = structuredClone(body);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return JSON.parse(JSON.stringify(copy));
  }
  const verdictOf = (parsing) =>
    parsing.then(
      () => 'accepted',
      (error) => (error instanceof InvalidRequest ? 'refused' : Promise.reject(error)),
    );

  it.each(Object.keys(WRITES))('accept the same bodies: %s', async (type) => {
    const body = BODIES[type];
    expect(Object.keys(body).sort()).toEqual(Object.keys(WRITES[type].shape).sort());
    expect(await overHttp(type, body)).toBe(await inProcess(type, body));
    const paths = pathsIn(body);
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...paths), anything, async (path, value) => {
        const json = edited(body, path, value);
        expect(await verdictOf(overHttp(type, json))).toBe(await verdictOf(inProcess(type, json)));
      }),
      { seed: 1, numRuns: 40 * paths.length },
    );
  });
});

describe('a query', () => {
  class Query {
    @Integer({ optional: true }) limit?: number;
    @Flag({ optional: true }) corrected?: boolean;
    @TextList({ optional: true, maxItems: 2 }) tag?: string[];
  }
  const parseQuery = async (query) => piped(Query, typedQuery(Query, query));

  it('gets the types of its DTO', async () => {
    expect(await parseQuery({ limit: '5', corrected: 'false', tag: 'a:b' })).toEqual({
      limit: 5,
      corrected: false,
      tag: ['a:b'],
    });
  });

  it.each([
    [{ limit: '' }, 'limit must be a whole number'],
    [{ limit: '0x10' }, 'limit must be a whole number'],
    [{ limit: ['1', '2'] }, 'limit must be given only once'],
    [{ corrected: 'yes' }, 'corrected must be true or false'],
    [{ limt: '1' }, 'limt is an unknown key'],
  ])('is refused: %j', (query, message) => expect(parseQuery(query)).rejects.toThrow(message));
});
