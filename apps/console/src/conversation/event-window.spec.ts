import fc from 'fast-check';
import { entriesOf } from './entries.js';
import { EventWindow } from './event-window.js';

const TYPES = ['UtteranceReceived', 'GroundingSetBuilt', 'ListPaused', 'ListLapsed'];

/** A session of four events a turn, which counts how many were fetched. It may start after a purge. */
function sessionOf(turns, firstRevision = 0) {
  const all = Array.from({ length: turns * 4 }, (_, index) => {
    const turn = Math.floor(index / 4) + 1;
    return { revision: firstRevision + index, turn, commandId: `c${turn}`, type: TYPES[index % 4], data: {} };
  });
  const source = {
    fetched: 0,
    async *events({ after, limit }) {
      const page = all.filter(({ revision }) => revision > after).slice(0, limit);
      source.fetched += page.length;
      yield* page;
    },
  };
  const headAt = (turn) => ({ turn, revision: firstRevision + turn * 4 - 1 });
  return { source, head: headAt(turns), headAt, window: new EventWindow(source) };
}

it('opens 10,000 turns with no more events than 100', async () => {
  const [short, long] = [sessionOf(100), sessionOf(10_000)];
  for (const { window, head } of [short, long]) await window.show(head, undefined);
  expect([short.source.fetched, long.source.fetched]).toEqual([300, 300]);
});

it('fetches nothing to step within the window, and only the new events of a live session', async () => {
  const { window, source, headAt } = sessionOf(1000);
  await window.show(headAt(999), undefined);
  source.fetched = 0;
  await window.show(headAt(999), 990);
  expect(source.fetched).toBe(0);
  await window.show(headAt(1000), undefined);
  expect(source.fetched).toBe(4);
});

it('shows any turn whole, among its neighbours in order, wherever the window was before', async () => {
  const visits = fc.array(fc.option(fc.nat(), { nil: undefined }), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 600 }),
      fc.constantFrom(0, 7, 5001),
      visits,
      async (turns, first, picks) => {
        const { window, head } = sessionOf(turns, first);
        for (const pick of picks) {
          const turn = pick === undefined ? undefined : (pick % turns) + 1;
          const entries = entriesOf(await window.show(head, turn));
          const numbers = entries.map((entry) => entry.turn.number);
          expect(numbers).toContain(turn ?? turns);
          expect(numbers).toEqual(numbers.map((_, index) => numbers[0] + index));
          expect(entries.filter(({ events }) => events.length !== 4)).toEqual([]);
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
