import { EVENT_DATA } from '@whichone/contract';
import { ALL_LANGUAGES } from '@whichone/locales';
import { exportEvents, importSession, openSession, readEventsFile } from '@whichone/replay';
import fc from 'fast-check';
import { fileWith } from '../cli/whichone.js';
import { play } from '../support/conversations.js';
import { bookings, policies } from './bookings.js';
import { collect, failureOf, replayed, scenarioOf, withMemoryLog } from './recording.js';

jest.setTimeout(240_000);

async function historyAfterMoving(log) {
  const lines = await collect(exportEvents(await openSession(log, 's')));
  const [file] = await readEventsFile(fileWith(lines.join(''), 's.jsonl'));
  return withMemoryLog(async (target) => {
    await importSession(target, file);
    return collect(target.history('s'));
  });
}

test('every way of choosing replays the same, passes as a scenario, and moves whole', async () => {
  let recorded = '';
  await fc.assert(
    fc.asyncProperty(bookings, policies, fc.boolean(), (conversation, policy, withModel) =>
      withMemoryLog(async (log) => {
        await play(log, 's', conversation, { withModel, languages: ALL_LANGUAGES });
        const history = await collect(log.history('s'));
        recorded += JSON.stringify(history);

        // Parsing drops a field that the contract lacks.
        for (const { type, data } of history.flatMap(({ events }) => events))
          expect(EVENT_DATA[type].parse(data)).toEqual(data);
        expect((await replayed(log, 's')).differences).toEqual([]);
        expect(await failureOf(await scenarioOf(log, 's'))).toBeUndefined();
        expect(await failureOf(await scenarioOf(log, 's', policy))).toBeUndefined();
        expect(await historyAfterMoving(log)).toEqual(history);
      }),
    ),
    { seed: 1, numRuns: 25 },
  );
  const wanted = [
    ...['rest', 'mentions', 'candidates', 'verb', 'isUnordered', 'firstNumber'],
    ...['select_many', 'fact', 'earlier', 'unsure', 'no_match', 'OrderLost', 'GroundingLlmFoundNoChoice'],
  ];
  expect(wanted.filter((name) => !recorded.includes(`"${name}"`))).toEqual([]);
});
