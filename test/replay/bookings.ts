// Random conversations about flights, hotels and drinks: facts, several at once, earlier lists, written lists, locales.
import type { Write } from '@whichone/contract';
import fc from 'fast-check';
import type { Move } from '../support/conversations.js';

const FLIGHTS = [
  { id: 'ib', label: 'Iberia', facts: { price: 142, time: '11:40', date: '2026-01-29', refundable: true } },
  { id: 'lh1', label: 'Lufthansa early', facts: { price: 99, time: '06:15', date: '2026-01-30' } },
  {
    id: 'lh2',
    label: 'Lufthansa late',
    facts: { price: 180, time: '14:00', date: '2026-01-30' },
    confirm: true,
  },
];
const HOTELS = ['Ibis €80', 'Old Mill €120', 'Savoy €300'].map((label) => ({
  id: label.split(' ')[0],
  label,
}));
const DRINKS = ['Tea', 'Coffee', 'Cocoa'].map((label) => ({ id: label, label }));
const ANSWERS = [
  { id: 'go', label: 'Book it', means: 'yes' },
  { id: 'wait', label: 'Later', means: 'no' },
];

const MESSAGES = [
  ...['the cheapest', '2pm', 'tomorrow', 'the refundable one', 'lufthansa', 'the cheaper lufthansa', '3pm'],
  ...['1 and 3', 'all of them', 'the first two', 'compare the first two', 'tea and cocoa'],
  ...['the first one from before', 'the second flight', 'back to the flights', 'Iberia', 'Savoy'],
  ...['the second one, and add a bag', 'book the first one', 'delete the second one', 'Ibis, window side'],
  ...[
    '2',
    '5',
    'last',
    'yes',
    'yes, and send a receipt',
    'no',
    'no, I meant the third',
    'wait stop, wrong date',
  ],
  ...['la segunda', '二番目', 'the one for a night owl'],
];

const maybe = <T>(...values: T[]) => fc.constantFrom(undefined, undefined, ...values);
const list = fc
  .tuple(
    fc.constantFrom(
      { options: FLIGHTS, noun: 'flight' },
      { options: FLIGHTS },
      { options: HOTELS, noun: 'hotel' },
      { options: DRINKS },
      { options: ANSWERS },
    ),
    fc.record({ verbs: maybe(['book'], []), multiple: maybe(true, true) }),
  )
  .map(([options, traits]) => ({ ...options, ...traits }));

const writtenUp = fc.tuple(list, fc.nat(3), maybe('r1')).map(([written, form, listId]) => {
  const labels = written.options.map(({ label }) => label).toReversed();
  const numbered = labels.map((label, index) => `${index + 1}. **${label}**`).join('\n');
  if (form === 0) return { text: numbered };
  return { ...written, listId, text: form === 1 ? `I found ${labels.join(' and ')}.` : numbered };
});

const kind = (weight: number, type: Write['type'], body: fc.Arbitrary<object>) => ({
  weight,
  arbitrary: body.map((fields) => JSON.parse(JSON.stringify({ type, body: fields })) as Write),
});

export const policies = fc.record(
  {
    whenUnsure: fc.constantFrom('ask', 'pass'),
    earlierLists: fc.constantFrom(true, true, false),
    confirmMinutes: fc.constantFrom(null, 1),
    modelPicks: fc.constantFrom('select', 'suggest'),
  },
  { requiredKeys: ['earlierLists'] },
);

const write = fc.oneof(
  kind(
    20,
    'say',
    fc.record({
      text: fc.constantFrom(...MESSAGES),
      locale: maybe(undefined, undefined, 'es', 'ja', 'fi'),
      messageId: maybe(undefined, 'm1'),
      seenListId: maybe(undefined, undefined, 'latest'),
    }),
  ),
  kind(
    5,
    'showOptions',
    fc
      .tuple(list, maybe(4), maybe('l1'))
      .map(([shown, firstNumber, listId]) => ({ ...shown, firstNumber, listId })),
  ),
  kind(3, 'recordReply', writtenUp),
  kind(
    2,
    'click',
    fc.record({ listId: fc.constantFrom('latest', 'l1'), optionId: fc.constantFrom('ib', 'lh1', 'Tea') }),
  ),
  kind(
    1,
    'setScreen',
    list.map((shown) => ({ widgets: [{ id: 'w', label: 'Basket', ...shown }] })),
  ),
  kind(
    3,
    'configure',
    fc.record({
      policy: policies,
      timeZone: maybe('Europe/Madrid'),
      locale: maybe(undefined, 'en', 'pt_br'),
    }),
  ),
  kind(1, 'changeTags', fc.constantFrom({ tags: { plan: 'pro' } }, { tags: { plan: null } })),
  kind(1, 'reportAction', fc.constant({ actionId: 'a1', status: 'running' })),
);

export const bookings: fc.Arbitrary<Move[]> = fc.array(
  fc.record({
    write,
    keyed: fc.boolean(),
    afterMs: fc.constantFrom(300, 5000, 5000, 2 * 60_000, 2 * 3_600_000),
    model: fc.constantFrom<Move['model']>(
      { kind: 'selected', index: 1, durationMs: 5 },
      { kind: 'not_a_choice', durationMs: 5 },
      { kind: 'need_more_info', durationMs: 5 },
    ),
  }),
  { minLength: 20, maxLength: 40, size: 'max' },
);
