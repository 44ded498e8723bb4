import { ApiKeys } from './api-keys.js';

const SECRET = 'hunter2-0123456789';

it('knows the scope of each secret, and of nothing else', () => {
  const keys = new ApiKeys(`chat:${SECRET}a, chat:${SECRET}b,admin:${SECRET}:c\n`);
  expect(['a', 'b', ':c', ''].map((end) => keys.scopeOf(SECRET + end))).toEqual([
    'chat',
    'chat',
    'admin',
    undefined,
  ]);
});

it.each([
  [SECRET, 'key 1 is malformed'],
  [' ', 'key 1 is malformed'],
  [`chat:${SECRET},`, 'key 2 is malformed'],
  [`${SECRET}:chat`, 'key 1 has an unknown scope'],
  [`chat:${SECRET} read:${SECRET}`, 'key 1 is malformed'],
  [`chat:${SECRET}é`, 'key 1 is malformed'],
  ['chat:hunter2', 'key 1 is too short'],
  [`chat:${SECRET},admin:${SECRET}`, 'key 2 has the same secret'],
])('refuses %j without repeating the secret', (text, cause) => {
  expect(() => new ApiKeys(text)).toThrow(cause);
  expect(() => new ApiKeys(text)).not.toThrow('hunter2');
});
