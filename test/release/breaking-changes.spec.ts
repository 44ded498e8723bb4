import { breakingChanges } from './breaking-changes.js';

const json = (name) => ({
  content: { 'application/json': { schema: { $ref: `#/components/schemas/${name}` } } },
});

const released = {
  paths: {
    '/say': {
      post: {
        parameters: [{ name: 'at', in: 'query', schema: { type: 'integer' } }],
        requestBody: json('Said'),
        responses: { 200: json('Turn') },
      },
    },
  },
  components: {
    schemas: {
      Said: {
        type: 'object',
        properties: { text: { type: 'string', maxLength: 9 }, mood: { enum: ['a', 'b'] } },
      },
      Turn: { type: 'object', required: ['reply'], properties: { reply: { type: 'string' } } },
    },
  },
};

function breaksAfter(change) {
  const current = structuredClone(released);
  change({ ...current.components.schemas, paths: current.paths });
  return breakingChanges(released, current);
}

test.each([
  ['POST /say is gone', ({ paths }) => delete paths['/say']],
  ['at is gone', ({ paths }) => paths['/say'].post.parameters.pop()],
  ['requires at', ({ paths }) => (paths['/say'].post.parameters[0].required = true)],
  ['.text is gone', ({ Said }) => delete Said.properties.text],
  ['requiring text', ({ Said }) => (Said.required = ['text'])],
  ['lower maxLength', ({ Said }) => (Said.properties.text.maxLength = 8)],
  ['has other values', ({ Said }) => Said.properties.mood.enum.pop()],
  ['requiring reply', ({ Turn }) => delete Turn.required],
  ['allowing null', ({ Turn }) => (Turn.properties.reply.nullable = true)],
  ['no longer of type string', ({ Turn }) => (Turn.properties.reply.type = 'number')],
])('a break is noticed: %s', (words, change) => {
  expect(breaksAfter(change)).toEqual([expect.stringContaining(words)]);
});

test('growth is no break', () => {
  const breaks = breaksAfter(({ paths, Said, Turn }) => {
    paths['/new'] = { get: { responses: {} } };
    Said.properties.text.maxLength = 10;
    Said.properties.mood.enum.push('c');
    Turn.properties.rule = { type: 'string' };
    Turn.required.push('rule');
  });
  expect(breaks).toEqual([]);
});
