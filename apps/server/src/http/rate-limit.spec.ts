import { RateLimit } from './rate-limit.js';

function takeAll(limit, now) {
  let taken = 0;
  while (limit.take('s', now) === 0) taken++;
  return taken;
}

it('allows a burst, then the rate, and never saves up more than a burst', () => {
  const limit = new RateLimit(50, 4);
  expect([0, 1_000, 1_100, 3_600_000].map((now) => takeAll(limit, now))).toEqual([200, 50, 5, 200]);
});

it('says how long to wait, and refusals do not lengthen it', () => {
  const limit = new RateLimit(0.5, 4);
  expect(takeAll(limit, 0)).toBe(10);
  expect([500, 1_500, 2_000].map((now) => limit.take('s', now))).toEqual([1_500, 500, 0]);
});
