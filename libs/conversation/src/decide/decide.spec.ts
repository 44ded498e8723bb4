import { ENGLISH_ONLY } from '@whichone/locales';
import {
  answerOf,
  BUILT_IN_SETTINGS,
  decide,
  findEvent,
  fold,
  initialState,
  InvalidCommand,
  modelRequestOf,
  settlementBefore,
  viewOf,
} from '../index.js';

const defaults = { hash: 'built-in', settings: BUILT_IN_SETTINGS };
const model = { provider: 'test', name: 'scripted', promptVersion: 1, timeoutMs: 2000 };
const contextAt = (seconds = 0) => ({
  commandId: 'command',
  at: new Date(seconds * 1000).toISOString(),
  elapsedMs: 0,
  defaults,
  languages: ENGLISH_ONLY,
  model,
});

const options = (...labels) => labels.map((label) => ({ id: label, label }));
const show = (...labels) => ({ type: 'showOptions', body: { listId: 'menu', options: options(...labels) } });
const say = (text) => ({ type: 'say', body: { text } });
const screen = (...widgets) => ({ type: 'setScreen', body: { widgets } });
const widget = (id, ...labels) => ({ id, label: id, options: options(...labels) });
const report = (actionId, status, more = {}) => ({
  type: 'reportAction',
  body: { actionId, status, ...more },
});
const settle = (result) => ({ type: 'settleCall', body: { callId: 'command', result } });

const given = (...commands) =>
  commands.reduce(
    (state, command) => fold(state, decide(state, command, contextAt()), contextAt().at),
    initialState,
  );
const when = (state, command, seconds = 0) => decide(state, command, contextAt(seconds));

describe('what is stored', () => {
  test('an unchanged screen or configuration is not stored again', () => {
    const writes = [screen(widget('Inbox', 'Invoice')), { type: 'configure', body: { userId: 'u1' } }];
    for (const write of writes) expect(when(given(...writes), write)).toEqual([]);
  });

  test('a widget that stays is only its id', () => {
    const [inbox, archive] = [widget('Inbox', 'Invoice'), widget('Archive', 'Lease')];
    expect(when(given(screen(inbox)), screen(inbox, archive))).toEqual([
      { type: 'ScreenChanged', data: { widgets: ['Inbox', archive] } },
    ]);
  });

  test('a repair names the turn of the selection that it corrects', () => {
    const state = given(show('Oak', 'Ash'), say('oak'), say('open settings'));
    expect(findEvent(when(state, say('the other one')), 'TurnCompleted')).toMatchObject({ corrects: 1 });
  });

  test('a turn names the lists that competed, best claim first', () => {
    const state = given(screen(widget('Inbox', 'Invoice')), show('Oak', 'Ash'));
    expect(findEvent(when(state, say('first')), 'TurnCompleted')?.competing).toEqual([
      { listId: 'menu', status: 'active' },
      { listId: 'Inbox', status: 'widget' },
    ]);
  });
});

test.each([
  ['listId', [screen(widget('menu', 'Invoice'))], show('Oak')],
  ['widgets[0].id', [show('Oak')], screen(widget('menu', 'Invoice'))],
  [
    'screen.activeWidgetId',
    [],
    { type: 'say', body: { text: 'hi', screen: { widgets: [], activeWidgetId: 'x' } } },
  ],
  ['optionId', [show('Oak')], { type: 'click', body: { listId: 'menu', optionId: 'Elm' } }],
  ['turn', [say('hi')], { type: 'giveFeedback', body: { turn: 2, verdict: 'wrong' } }],
])('a command that does not fit the session names %s', (field, before, command) => {
  const attempt = () => when(given(...before), command);
  expect(attempt).toThrow(InvalidCommand);
  expect(attempt).toThrow(expect.objectContaining({ field }));
});

test('a message of over 1,000 characters is a new topic', () => {
  const events = when(given(show('Oak', 'Ash')), say(`the second one${' please'.repeat(150)}`));
  expect(answerOf(events).outcome).toMatchObject({ kind: 'pass', reason: 'new_topic' });
});

test('a late yes to one question does not confirm the next', () => {
  const risky = {
    type: 'showOptions',
    body: { options: options('Oak', 'Ash').map((each) => ({ ...each, confirm: true })) },
  };
  const askedOf = (state) => viewOf(state, defaults, contextAt().at).pills.listId;
  const first = given(risky, say('Oak'));
  const second = given(risky, say('Oak'), say('Ash'));
  const yesTo = (state) =>
    answerOf(when(second, { type: 'say', body: { text: 'yes', seenListId: askedOf(state) } })).outcome;

  expect(yesTo(first)).toMatchObject({ kind: 'ask', reason: 'stale_list' });
  expect(yesTo(second)).toMatchObject({ kind: 'select', option: { id: 'Ash' } });
});

describe('running actions', () => {
  test('are forgotten after ten minutes', () => {
    const state = given(report('export', 'running'));
    expect(answerOf(when(state, say('stop'), 599)).outcome).toMatchObject({ scope: 'execution' });
    expect(answerOf(when(state, say('stop'), 600)).outcome).toMatchObject({ scope: 'none' });
  });

  test('are the newest twenty, and are stopped newest first', () => {
    const state = given(...Array.from({ length: 21 }, (_, n) => report(`job-${n}`, 'running')), say('stop'));
    expect(viewOf(state, defaults, contextAt().at).running).toHaveLength(20);
    expect(answerOf(when(state, say('stop'))).outcome).toMatchObject({ actionId: 'job-19' });
  });

  test('stay told to stop through a report of progress', () => {
    const state = given(report('export', 'running'), say('stop'), report('export', 'running'));
    expect(answerOf(when(state, report('export', 'cancelled'))).reply).toBe('Okay — stopped.');
  });
});

test('referents are the last five distinct targets, newest first', () => {
  const reports = [...'abcdefc'].map((id) => report(id, 'done', { target: { id, label: id } }));
  expect(given(...reports).referents.map(({ target }) => target.id)).toEqual([...'cfedb']);
});

describe('while the model is thinking', () => {
  const thinking = given(show('Oak', 'Stop', 'Ash'), say('the sturdy one'));
  const resultBefore = (write, seconds = 1) =>
    settlementBefore(thinking, write, contextAt(seconds))?.body.result;

  test('it is asked about the whole list', () => {
    expect(modelRequestOf(thinking)).toEqual({ candidates: options('Oak', 'Stop', 'Ash'), clarifier: null });
  });

  test.each([
    ['stop', say('never mind')],
    ['message', say('stop')],
    ['message', say('ash')],
    ['change', show('Elm')],
    ['change', { type: 'reset', body: {} }],
  ])('it is superseded by a %s', (by, write) => {
    expect(resultBefore(write)).toEqual({ kind: 'superseded', by });
  });

  test('a write that leaves the candidates alone leaves the call alone', () => {
    expect(resultBefore(screen(widget('Inbox', 'Invoice')))).toBeUndefined();
  });

  test('past the deadline, any write abandons the call', () => {
    expect(resultBefore(report('export', 'done'), 3)).toEqual({ kind: 'abandoned', overtaken: false });
    expect(resultBefore(say('ash'), 3)).toEqual({ kind: 'abandoned', overtaken: true });
  });

  test('the stop that aborts it says so, and leaves the list open', () => {
    const aborted = fold(
      thinking,
      when(thinking, settle({ kind: 'superseded', by: 'stop' })),
      contextAt().at,
    );
    const events = when(aborted, say('never mind'));
    expect(answerOf(events)).toMatchObject({ outcome: { scope: 'execution' }, reply: 'Okay — stopped.' });
    expect(findEvent(events, 'ListClosed')).toBeUndefined();
    expect(when(aborted, settle({ kind: 'selected', index: 0, durationMs: 5 }))).toEqual([]);
  });
});
