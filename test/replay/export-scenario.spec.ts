import fc from 'fast-check';
import { conversations, play } from '../support/conversations.js';
import { failureOf, record, scenarioOf, show, withMemoryLog } from './recording.js';

jest.setTimeout(240_000);

const policies = fc.record(
  {
    pausedOrdinals: fc.constant('grace'),
    pausedTurns: fc.constantFrom(0, 1),
    afterStop: fc.constant('discard'),
    softActiveTurns: fc.constantFrom(null, 0),
  },
  { requiredKeys: [] },
);

test('the scenario of any session passes, and expects every turn', async () => {
  let everything = '';
  await fc.assert(
    fc.asyncProperty(conversations, conversations, fc.boolean(), (before, afterRestart, withModel) =>
      withMemoryLog(async (log) => {
        // The service restarts on a clock that is behind, and perhaps without its model.
        const played = [
          ...(await play(log, 's', before)),
          ...(await play(
            log,
            's',
            afterRestart.slice(0, 10).map((move) => ({ ...move, keyed: false })),
            { withModel },
          )),
        ];
        fc.pre(played.length > 0);
        const text = await scenarioOf(log, 's');
        expect(await failureOf(text)).toBeUndefined();
        expect(text.split(' expect: ').length - 1).toBe(played.at(-1).turn.turn);
        everything += text;
      }),
    ),
    { seed: 6, numRuns: 120 },
  );
  for (const extension of [
    'wait:',
    'llm: pending',
    'answer:',
    'superseded',
    'stopped',
    '"off"',
    'onScreen:',
  ]) {
    expect(everything).toContain(extension);
  }
});

test('so does its scenario under another policy', () =>
  fc.assert(
    fc.asyncProperty(conversations, policies, (conversation, policy) =>
      withMemoryLog(async (log) => {
        fc.pre((await play(log, 's', conversation)).length > 0);
        expect(await failureOf(await scenarioOf(log, 's', policy))).toBeUndefined();
      }),
    ),
    { seed: 7, numRuns: 80 },
  ));

const hostile = fc
  .oneof(
    fc.constantFrom(
      '007',
      '1.10',
      'null',
      'No',
      '~',
      '1e3',
      '- a',
      'a: b',
      'a #b',
      '*x',
      '__proto__',
      '<<',
      ' a ',
    ),
    fc.constantFrom(
      'payload',
      'confirm',
      'tags',
      '2024',
      '\0',
      '\ud83d',
      'a\r\nb',
      '\u2028x',
      '\x85',
      '\x1b[2J',
      '\ufeffx',
    ),
    fc.string({ unit: 'binary', maxLength: 8 }),
    fc.string({ maxLength: 8 }),
  )
  .filter((text) => /\S/.test(text));

test('any text comes back exactly, and is never written raw', () =>
  fc.assert(
    fc.asyncProperty(fc.uniqueArray(hostile, { minLength: 3, maxLength: 3 }), ([a, b, c]) =>
      withMemoryLog(async (log) => {
        const options = [
          { id: a, label: a },
          { id: b, label: c, aliases: [a], payload: { [a]: [b, 1e21, true, null] } },
        ];
        const widgets = [b, c].map((label) => ({ id: label, label, options }));
        await record(log, 's', [
          { type: 'configure', body: { tags: { [a]: b }, catalog: options } },
          { type: 'setScreen', body: { widgets, activeWidgetId: c } },
          { type: 'showOptions', body: { listId: a, prompt: b, options } },
          { type: 'click', body: { listId: a, optionId: b } },
          a,
          c,
        ]);
        const text = await scenarioOf(log, 's');
        expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cs}\u2028]/u);
        expect(await failureOf(text)).toBeUndefined();
      }),
    ),
    { seed: 8, numRuns: 150 },
  ));

test('it reads like one written by hand, and can fail', () =>
  withMemoryLog(async (log) => {
    await record(log, 's', [show('Red', 'Green'), 'open recent', 'open recent', 'second']);
    const text = await scenarioOf(log, 's');
    expect(text).toBe(`- name: session s
  defaults:
    catalog:
      - { id: recent, label: Recent }
  steps:
    - { show: [Red, Green], as: wo-shown-1 }
    - { say: open recent, expect: { execute: Recent } }
    - { say: open recent, expect: { execute: Recent } }
    - { say: second, expect: { select: Green, source: paused, via: position } }
`);
    expect(await failureOf(text.replace('say: second', 'say: first'))).toContain('  wanted select: "Green"');

    const underGrace = await scenarioOf(log, 's', { pausedOrdinals: 'grace' });
    expect(underGrace).toContain('policy: { pausedOrdinals: grace }');
    expect(underGrace).toContain('{ say: second, expect: { ask: list_paused } }');
  }));

test("the server's wording and policy are inlined, and a session with no turns is a scenario too", () =>
  withMemoryLog(async (log) => {
    const defaults = { wording: { no_list: 'Eh?' }, policy: { softActiveTurns: 0 } };
    await record(log, 's', [{ type: 'configure', body: {} }], { defaults });
    const text = await scenarioOf(log, 's');
    expect(text).toContain('wording: { no_list: "Eh?" }');
    expect(text).toContain('softActiveTurns: 0');
    expect(await failureOf(text)).toBeUndefined();
  }));
