import { answerOf, BUILT_IN_SETTINGS, decide, fold, initialState } from '@whichone/conversation';
import { ALL_LANGUAGES } from '@whichone/locales';
import { readPacks } from '@whichone/packs';
import fc from 'fast-check';

const RUNS = { seed: 11, numRuns: 500 };

const context = {
  commandId: 'command',
  at: '2026-03-02T12:00:00.000Z',
  elapsedMs: 0,
  defaults: { hash: 'built-in', settings: BUILT_IN_SETTINGS },
  languages: ALL_LANGUAGES,
  model: null,
};

/** The outcome of each message. */
function play({ locale, options, policy = {}, ...traits }, ...texts) {
  let state = initialState;
  const outcomeOf = (type, body) => {
    const events = decide(state, { type, body }, context);
    state = fold(state, events, context.at);
    return type === 'say' ? answerOf(events).outcome : undefined;
  };
  outcomeOf('configure', { locale, policy });
  outcomeOf('showOptions', { options, multiple: true, ...traits });
  return texts.map((text) => outcomeOf('say', { text }));
}

const picked = (outcome) => (outcome.options ?? [outcome.option]).map(({ id }) => id).sort();
const selects = ({ kind }) => kind === 'select' || kind === 'select_many';

/** Every example of every pack, with its list. */
let examples;
const examplesOf = (wanted) => fc.constantFrom(...examples.filter(({ reading }) => wanted.test(reading)));

beforeAll(async () => {
  examples = (await readPacks('libs/locales')).flatMap(({ pack: { locale }, files }) =>
    files
      .flatMap(({ contents }) => contents.examples ?? [])
      .flatMap(({ options: given = ['A1', 'B2'], readings, verbs, noun }) => {
        const options = given.map((each, at) => ({ id: `o${at}`, ...(each.label ? each : { label: each }) }));
        return Object.entries(readings).flatMap(([reading, texts]) =>
          texts.map((text) => ({ list: { locale, options, verbs, noun }, reading, text })),
        );
      }),
  );
});

/** In no pack and no label, and too unlike any word to be its typo. */
const unknownWord = fc.oneof(fc.stringMatching(/^zq[a-z]{4,8}$/), fc.constantFrom('жук', '鼎', '🦔'));

/** `text` with `word` at one of its ends or spaces. */
const withWord = (text, word, place, separator) => {
  const words = text.split(' ');
  return words.toSpliced(place % (words.length + 1), 0, separator + word).join(' ');
};
const insertion = fc.tuple(unknownWord, fc.nat(), fc.constantFrom('', ', ', '. '));

test('a pick with an unknown word never selects, unless that word is in the rest', () => {
  fc.assert(
    fc.property(examplesOf(/^pick/), insertion, ({ list, text }, [word, ...where]) => {
      const [outcome] = play(list, withWord(text, word, ...where));
      expect(selects(outcome) ? outcome.rest : word).toContain(word);
    }),
    RUNS,
  );
});

test('a yes with an unknown word never confirms, unless that word is in the rest', () => {
  const options = [{ id: 'wipe', label: 'X9', confirm: true }];
  fc.assert(
    fc.property(examplesOf(/^yes/), insertion, ({ list: { locale }, text }, [word, ...where]) => {
      const [asked, outcome] = play({ locale, options }, 'X9', withWord(text, word, ...where));
      expect(asked.reason).toBe('confirm_selection');
      expect(selects(outcome) ? outcome.rest : word).toContain(word);
    }),
    RUNS,
  );
});

test('shuffling the options never changes which label or fact is picked', () => {
  const shuffled = examplesOf(/^pick/).chain((example) => {
    const { options } = example.list;
    return fc.tuple(fc.constant(example), fc.shuffledSubarray(options, { minLength: options.length }));
  });
  let compared = 0;
  fc.assert(
    fc.property(shuffled, ([{ list, text }, options]) => {
      const [[before], [after]] = [play(list, text), play({ ...list, options }, text)];
      if (!['label', 'fact'].includes(before.via) || /\d/.test(text) || !selects(after)) return;
      compared++;
      expect(picked(after)).toEqual(picked(before));
    }),
    RUNS,
  );
  expect(compared).toBeGreaterThan(100);
});

test('with whenUnsure: pass, nothing is asked but a confirmation that an option demands', () => {
  const messages = fc.array(examplesOf(/./), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(messages, fc.boolean(), (said, confirm) => {
      const { list } = said[0];
      const options = list.options.map((option, at) => (at === 0 ? { ...option, confirm } : option));
      const outcomes = play(
        { ...list, options, policy: { whenUnsure: 'pass' } },
        ...said.map(({ text }) => text),
      );
      const reasons = outcomes.filter(({ kind }) => kind === 'ask').map(({ reason }) => reason);
      expect(reasons.filter((reason) => !confirm || reason !== 'confirm_selection')).toEqual([]);
    }),
    RUNS,
  );
});

test('any text, beside any labels, gets an outcome', () => {
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 8 }),
    examplesOf(/./).map(({ text }) => text),
    fc.constantFrom(', ', '? ', '-', '¿', '0', '99999999999999999999', '\n> ', '__proto__', 'constructor'),
  );
  const text = fc.array(scrap, { minLength: 1, maxLength: 6 }).map((parts) => `${parts.join('')}.`);
  const labels = fc.array(text, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(examplesOf(/./), labels, text, ({ list: { locale } }, names, message) => {
      const options = names.map((label, at) => ({ id: `o${at}`, label }));
      expect(play({ locale, options }, message)[0]).toHaveProperty('kind');
    }),
    RUNS,
  );
});
