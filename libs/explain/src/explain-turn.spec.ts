import fc from 'fast-check';
import { WORD_ROLES } from '@whichone/contract';
import { explainTurn } from './explain-turn.js';

const [tea, coffee] = ['Tea', 'Coffee'].map((label) => ({ id: label, label }));
const select = { kind: 'select', option: coffee, source: 'active', via: 'position' };
const newTopic = { kind: 'pass', reason: 'new_topic' };

/** `events` are by type. The rule's name says nothing unless a test gives one. */
function explain(outcome, events = {}, completed = {}) {
  const all = {
    UtteranceReceived: { text: '' },
    ...events,
    TurnCompleted: { outcome, rule: 'any', competing: [], ...completed },
  };
  const { headline, sentences, ...rest } = explainTurn(
    Object.entries(all).map(([type, data]) => ({ type, data })),
  );
  return { told: [headline, ...sentences].join(' / '), ...rest };
}

it.each([
  ['ListClosed', { kind: 'stop', scope: 'none' }, /Closed the list.*now closed/, /nothing to stop/],
  ['ListPaused', newTopic, /now paused/, /^((?!paused).)*$/],
  ['ListLapsed', newTopic, /now lapsed/, /^((?!lapsed).)*$/],
  ['OrderLost', newTopic, /positions no longer count/, /^((?!positions).)*$/],
  ['ListResumed', select, /active again/, /^((?!again).)*$/],
  ['GroundingLlmTimedOut', { kind: 'ask', reason: 'which_option' }, /model.*timed out/, /^((?!model).)*$/],
])('speaks of %s only on a turn that has it', (type, outcome, withIt, withoutIt) => {
  expect(explain(outcome, { [type]: {} }).told).toMatch(withIt);
  expect(explain(outcome).told).toMatch(withoutIt);
});

it('does not call the answer to "which list?" a position', () => {
  const { told } = explain(
    { ...select, source: 'widget' },
    { QuestionEnded: { question: 'which_list', reason: 'answered' }, OrdinalResolved: { position: 2 } },
  );
  expect(told).toBe(
    'Selected “Coffee” / Whichone had asked which list was meant. This answers it, so the earlier message was ' +
      'read against that list. / The user chose from a widget, by position (its option 2).',
  );
});

it('says why a message that it did understand was passed as a new topic', () => {
  expect(explain(newTopic, {}, { rule: 'pass.earlier_list' }).told).toMatch(/earlier list/);
  expect(explain(newTopic).told).toMatch(/found nothing/);
});

it('does not say that a list had been chosen from, when a click reached it after it lapsed', () => {
  const click = { ...select, source: 'soft_active', via: 'click' };
  expect(explain(click).told).toMatch(/had lapsed or was closed/);
  expect(explain(click, {}, { competing: [{ status: 'soft_active' }] }).told).toMatch(/last chosen from/);
});

it('names the words that kept it from acting', () => {
  const { told, words } = explain(
    { kind: 'ask', reason: 'confirm_selection' },
    { UtteranceReceived: { text: 'Ibis, window side' } },
    {
      words: [
        [0, 4, 'label'],
        [6, 12, 'unknown'],
        [13, 17, 'unknown'],
      ],
    },
  );
  expect(told).toContain('could not account for “window side”');
  expect(words).toEqual([
    { text: 'Ibis', role: 'label' },
    { text: ', ' },
    { text: 'window side', role: 'unknown' },
  ]);
});

it('shows the whole message once, whatever the spans', () => {
  const span = fc.tuple(fc.nat(12), fc.nat(4), fc.constantFrom(...WORD_ROLES));
  fc.assert(
    fc.property(fc.string(), fc.array(span, { minLength: 1 }), (text, spans) => {
      const words = spans.map(([from, length, role]) => [from, from + length, role]);
      const explained = explain(newTopic, { UtteranceReceived: { text } }, { words });
      expect(explained.words.map((stretch) => stretch.text).join('')).toBe(text);
    }),
    { seed: 1 },
  );
});

it.each([
  [{ ...select, rest: 'add a bag' }, [{ field: 'rest', values: ['add a bag'] }]],
  [{ ...newTopic, about: tea }, [{ field: 'about', values: ['Tea'] }]],
  [
    { kind: 'pass', reason: 'unsure', mentions: [coffee, tea], candidates: [tea] },
    [
      { field: 'mentions', values: ['Coffee', 'Tea'] },
      { field: 'candidates', values: ['Tea'] },
    ],
  ],
  [{ ...newTopic, mentions: [] }, []],
])('lists what the host is handed by %j', (outcome, handovers) => {
  expect(explain(outcome).handovers).toEqual(handovers);
});

it('gives what it can for an outcome of a later release, and nothing before there is one', () => {
  expect(explain({ kind: 'hand_off' }).told).toBe('hand off');
  expect(explain({ kind: 'pass', reason: 'too_late' }).told).toBe('Passed to the host too late');
  expect(explainTurn([{ type: 'UtteranceReceived', data: { text: 'the warm one' } }])).toBeUndefined();
});
