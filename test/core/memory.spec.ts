// What stays on the heap. Each test needs a process of its own, since Jest holds on to all that it sees.
import { runHost } from './host.js';

it('keeps no word of an erased session', async () => {
  const found = await runHost(`
    import { text } from 'node:stream/consumers';
    import { getHeapSnapshot } from 'node:v8';
    import { createWhichone } from 'whichone/core';

    const secret = (kind) => ['Zebra', kind].join('');
    async function chat(session, prefix) {
      await session.showOptions({ options: [{ id: 't', label: 'Tea ' + secret(prefix + 'label') }] });
      await session.recordReply({ text: '1. Tea ' + secret(prefix + 'reply') });
      await session.say('the card of my aunt in 東京 is ' + secret(prefix + 'message'));
    }

    const whichone = createWhichone();
    await chat(whichone.session('kept'), 'kept');
    await chat(whichone.session('erased'), 'erased');
    await whichone.session('erased').erase();
    // The runtime keeps the last text that any pattern matched, until taking the snapshot matches another.
    globalThis.lastMatched = RegExp.input;

    const heap = await text(getHeapSnapshot());
    console.log([...new Set(heap.toLowerCase().match(/(?<=zebra)(kept|erased)[a-z]+/g))].sort().join(' '));
    await whichone.close();
  `);

  expect(found).toBe('keptlabel keptmessage keptreply\n');
});

it('weighs a session at no less than it takes, however dense its labels are', async () => {
  const ratios = await runHost(`
    import { BUILT_IN_SETTINGS, decide, fold, initialState } from './dist/libs/conversation/src/index.js';
    import { footprintOf } from './dist/libs/engine/src/loading/footprint.js';
    import { ENGLISH_ONLY } from './dist/libs/locales/src/index.js';

    let seed = 1;
    const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
    const run = (length, first, range) =>
      String.fromCodePoint(...Array.from({ length }, () => first + below(range)));
    const words = (length, word) => Array.from({ length }, word).join(' ');
    const LABELS = {
      plain: () => words(3, () => run(6, 0x61, 26)),
      shortWords: () => words(60, () => run(3, 0x61, 26)),
      longWords: () => words(5, () => run(95, 0x61, 26)),
      ligatures: () => run(50, 0xfdfa, 2),
      prices: () => words(40, () => '$' + below(9999)),
      chinese: () => run(60, 0x4e00, 20000),
      thai: () => run(100, 0xe01, 40),
      emoji: () => run(100, 0x1f300, 700),
    };

    const defaults = { hash: 'built-in', settings: BUILT_IN_SETTINGS };
    const context = { commandId: 'c', at: '2026-01-01T00:00:00Z', defaults, languages: ENGLISH_ONLY, model: null };
    function indexed(label) {
      const options = Array.from({ length: 50 }, (_, id) => ({ id: String(id), label: label() }));
      const events = decide(initialState, { type: 'showOptions', body: { options } }, context);
      const state = fold(initialState, events, context.at);
      decide(state, { type: 'say', body: { text: 'the cheapest blue one' } }, context);
      return { state, receipts: [] };
    }
    const heapUsed = () => (gc(), gc(), process.memoryUsage().heapUsed);
    function ratioOf(label, count) {
      const before = heapUsed();
      const sessions = Array.from({ length: count }, () => indexed(label));
      return (footprintOf(sessions[0]) * count) / (heapUsed() - before);
    }

    ratioOf(LABELS.prices, 2);
    console.log(JSON.stringify(Object.entries(LABELS).map(([name, label]) => [name, ratioOf(label, name === 'plain' ? 60 : 6)])));
  `);

  // A fifth is left for what the compiler allocates meanwhile.
  expect(JSON.parse(ratios).filter(([, ratio]) => !(ratio > 0.8 && ratio < 5))).toEqual([]);
});
