import { exportWrongTurn, openSession } from '@whichone/replay';
import { collect, failureOf, record, withMemoryLog } from './recording.js';

const options = ['Tea', 'Coffee'].map((label) => ({ id: label, label }));
const widgets = ['Bar', 'Kiosk'].map((label) => ({ id: label, label, options }));

/** A paused list and two widgets all hold Tea, and the second turn takes it from the focused one. */
const failureIfMeant = (expectedListId: string, text = 'the first one') =>
  withMemoryLog(async (log) => {
    await record(log, 's', [
      { type: 'showOptions', body: { listId: 'menu', options } },
      'open recent',
      { type: 'say', body: { text: 'the first one', screen: { widgets, activeWidgetId: 'Bar' } } },
    ]);
    const wrong = { turn: 2, expectedKind: 'select', expectedListId, expectedOptionId: 'Tea' } as const;
    const lines = await collect(exportWrongTurn(await openSession(log, 's'), wrong));
    return failureOf(lines.join('').replace('the first one', text));
  });

it.each([
  ['Kiosk', 'the first one in Kiosk'],
  ['menu', 'the first one from chat'],
])('fails on the right option of the wrong list, until it comes from %s', async (listId, understood) => {
  expect(await failureIfMeant(listId)).toBeDefined();
  expect(await failureIfMeant(listId, understood)).toBeUndefined();
});
