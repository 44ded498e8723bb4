import { agreement, comesNear, dayIn, factsOf, meets, ranked, wordsOf } from './index.js';

const given = (facts) => factsOf(facts, []);
const written = (...facts) => factsOf({}, [facts]);
const euros = (amount, per) => ({ price: { amount, currency: 'EUR', per } });
const least = (by, options, rank = 1) => ranked(options, { by, order: 'least', rank });

describe('the facts of an option', () => {
  test('given facts win over a label, and a label over a description', () => {
    expect(factsOf({ price: 5 }, [[euros(7)]]).price).toEqual({ amount: 5, currency: 'EUR' });
    expect(factsOf({}, [[euros(7)], [euros(9)]]).price.amount).toBe(7);
  });

  test('a label with two prices has none, and one with two times has the first', () => {
    expect(written(euros(100), euros(80)).price).toBeUndefined();
    expect(written({ time: 435 }, { time: 590 }).time).toBe(435);
  });

  test('a date has its weekday only if it has its year', () => {
    expect(given({ date: '2026-03-08' }).weekday).toBe(7);
    expect(written({ date: { month: 3, day: 8 } }).weekday).toBeUndefined();
  });

  test('its words are its texts, and the names of what is true', () => {
    const facts = { colour: 'navy blue', freeCancellation: true, pets: false, time: '09:00', stars: 4 };
    expect(wordsOf(facts)).toEqual(['navy blue', 'free Cancellation']);
  });
});

test.each([
  [{ price: 9, currency: 'usd' }, { fact: 'price', amount: 9, currency: 'USD' }, true],
  [{ price: 9, currency: 'usd' }, { fact: 'price', amount: 9, currency: 'EUR' }, false],
  [{ time: '14:30' }, { fact: 'time', times: [150, 870] }, true],
  [{ time: '01:00' }, { fact: 'period', from: 20, until: 5 }, true],
  [{ time: '12:00' }, { fact: 'period', from: 4, until: 12 }, false],
  [{ date: '2026-03-03' }, { fact: 'date', day: 3 }, true],
  [{ date: '2026-03-03' }, { fact: 'date', month: 4, day: 3 }, false],
  [{ stops: 0 }, { fact: 'number', name: 'stops', value: 0 }, true],
  [{ price: 9 }, { fact: 'weekday', weekday: 1 }, undefined],
])('%j meets %j: %s', (facts, condition, expected) => {
  expect(meets(given(facts), condition)).toBe(expected);
});

test('a time comes near to the hour that it is in', () => {
  const seven = { fact: 'time', times: [19 * 60] };
  expect(['19:05', '18:55'].map((time) => comesNear(given({ time }), seven))).toEqual([true, false]);
});

test('one differing fact outweighs any that agree', () => {
  const flight = given({ price: 99, time: '07:15' });
  const texts = [written(euros(99)), written(euros(99), { time: 0 }), written({ weekday: 1 })];
  expect(texts.map((text) => agreement(flight, text))).toEqual(['same', 'different', 'none']);
});

describe('ranking', () => {
  test('a tie gives all who share the rank', () => {
    const options = [5, 3, 3].map((price) => given({ price }));
    expect([1, 3, 4].map((rank) => least('price', options, rank))).toEqual([[1, 2], [0], []]);
  });

  test('the day counts before the time', () => {
    const options = [
      given({ date: '2026-03-04', time: '08:00' }),
      given({ date: '2026-03-03', time: '17:00' }),
    ];
    expect(least('time', options)).toEqual([1]);
  });

  test.each([
    ['a missing fact', 'price', [given({ price: 1 }), given({})]],
    ['two currencies', 'price', [written(euros(1)), given({ price: 2, currency: 'USD' })]],
    ['a month and a year', 'price', [written(euros(9, 'month')), written(euros(90, 'year'))]],
    ['a turn of the year', 'time', [12, 1].map((month) => written({ date: { month, day: 5 } }))],
    ['a turn of the week', 'time', [5, 1].map((weekday) => written({ weekday }))],
  ])('nothing is ranked across %s', (_, by, options) => {
    expect(least(by, options)).toBeUndefined();
  });
});

test("tomorrow is the user's", () => {
  const tomorrowIn = (zone) => dayIn(zone, '2026-12-31T02:00:00Z', 1);
  expect(tomorrowIn('Asia/Tokyo')).toEqual({ year: 2027, month: 1, day: 1 });
  expect(tomorrowIn('America/Lima')).toEqual({ year: 2026, month: 12, day: 31 });
});
