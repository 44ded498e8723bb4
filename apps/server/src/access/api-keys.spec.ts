import { ApiKeys } from './api-keys.js';

const SECRET = 'hunter2-0123456789';

it('knows the scope of each secret, and of nothing else', () => {
  const keys = new ApiKeys(`chat:${SECRET}a, chat:${SECRET}b,admin:${SECRET}:c\n`);
  expect(['a', 'b', ':c', ''].map((end) => keys.accessOf(SECRET + end)?.scope)).toEqual([
    'chat',
    'chat',
    'admin',
    undefined,
  ]);
});

it('binds a key to the tenant before its first colon, whatever its secret holds', () => {
  const keys = new ApiKeys(`read@acme-1:${SECRET}@b:c,chat:acme@${SECRET}:d`);
  expect(keys.accessOf(`${SECRET}@b:c`)).toEqual({ scope: 'read', tenant: 'acme-1' });
  expect(keys.accessOf(`acme@${SECRET}:d`)).toEqual({ scope: 'chat', tenant: null });
});

it.each([
  [`chat@:${SECRET}`, 'key 1 has a bad tenant: its name must be 1 to 63 of a-z 0-9 -'],
  [`chat@hunter2_X:${SECRET}`, 'key 1 has a bad tenant'],
  [`chat@${SECRET}`, 'key 1 is malformed'],
  [`chat@a:${SECRET},chat@b:${SECRET}`, 'key 2 has the same secret'],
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
