import { bucketsOf, customPeriod, presetPeriod, PRESETS } from './period.js';

it('ends a preset with the bucket that is under way', () => {
  const period = presetPeriod(PRESETS['7d'], Date.parse('2026-03-10T15:30Z'));
  expect(period).toEqual({
    from: '2026-03-04T00:00:00.000Z',
    to: '2026-03-11T00:00:00.000Z',
    interval: 'day',
  });
  expect(bucketsOf(period)).toHaveLength(7);
});

it('starts weeks on Mondays, and cuts the outer buckets to the period', () => {
  const buckets = bucketsOf(customPeriod('2026-01-01', '2026-07-01'));
  expect([buckets[0], buckets.at(-1)]).toEqual([
    { from: '2026-01-01T00:00:00.000Z', to: '2026-01-05T00:00:00.000Z' },
    { from: '2026-06-29T00:00:00.000Z', to: '2026-07-01T00:00:00.000Z' },
  ]);
});

it('bounds the buckets of a year that is still being typed', () => {
  expect(bucketsOf(customPeriod('0002-01-01', '2026-01-01')).length).toBeLessThan(1002);
});
