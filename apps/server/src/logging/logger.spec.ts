import { describeError } from './logger.js';

it.each([
  new SyntaxError(`Unexpected token 'x', "{"text": xyzzy\n    at xyzzy" is not valid JSON`),
  new Error('cannot reach postgres://user:xy@zzy-xyzzy@localhost/db'),
  Object.assign(new Error('failed'), { body: 'xyzzy', cause: 'xyzzy' }),
])('keeps what an error quotes out of the log: %#', (error) => {
  const described = describeError(error);
  expect(JSON.stringify(described)).not.toContain('xyzzy');
  expect(described).toMatchObject({
    type: error.name,
    stack: expect.arrayContaining([expect.stringContaining('logger.spec')]),
  });
});
