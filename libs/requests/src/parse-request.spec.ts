import { InvalidRequest } from '@whichone/contract';
import { Flag, Integer, parseQuery, parseWrite, TextList } from './index.js';

const option = (id, more = {}) => ({ id, label: `Label ${id}`, ...more });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));
const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));
const listOf = (more) => ({ options: [option('a', more)] });
const widget = (id) => ({ id, label: id, options: [] });

describe('a write', () => {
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
  )('is refused: $type, $message', ({ parse, message }) => {
    expect(parse).toThrow(InvalidRequest);
    expect(parse).toThrow(message);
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
  ])('is kept exactly: %s %#', (type, text) => {
    expect(JSON.stringify(parseWrite(type, JSON.parse(text)).body)).toBe(text);
  });

  it('loses the keys that hold undefined', () => {
    expect(
      parseWrite('showOptions', { listId: undefined, ...listOf({ badge: undefined }) }).body,
    ).toStrictEqual(listOf());
  });
});

describe('a query', () => {
  class Query {
    @Integer('', { optional: true }) limit;
    @Flag('', { optional: true }) corrected;
    @TextList('', { optional: true, maxItems: 2 }) tag;
  }

  it('gets the types of its DTO', () => {
    expect(parseQuery(Query, { limit: '5', corrected: 'false', tag: 'a:b' })).toEqual({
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
  ])('is refused: %j', (query, message) => {
    expect(() => parseQuery(Query, query)).toThrow(message);
  });
});
