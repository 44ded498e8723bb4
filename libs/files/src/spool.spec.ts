import { Spool } from './spool.js';

test.each([4, 1000])('text comes back whole and in order, with %i characters in memory', async (limit) => {
  const spool = new Spool(limit);
  const pieces = Array.from({ length: 101 }, (_, index) => `ü${index}`);
  for (const piece of pieces) await spool.add(piece);

  let text = '';
  for await (const piece of spool.drain()) text += piece;
  expect(text).toBe(pieces.join(''));
});
