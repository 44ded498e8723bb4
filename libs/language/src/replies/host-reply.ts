import { agreement } from '@whichone/facts';
import { findLabels, optionsIn, type Hit } from '../labels/find-labels.js';
import { indexOf } from '../labels/label-index.js';
import { factsOfOptions } from '../labels/written-facts.js';
import type { Nameable } from '../message.js';
import type { Language } from '../pack/language.js';
import { textOf, type Text } from '../reading/text.js';
import { anyOf, indicesWhere, range, type Indices } from '../sets.js';
import { enumerates } from './enumerates.js';
import { writtenLists, type WrittenList } from './markdown.js';

/** What the host wrote, as far as it bears on what "the second one" means. */
export interface HostText {
  /** It has two or more numbered or bulleted lines, or a table. */
  readonly enumerates: boolean;
  /** "First or second floor?" */
  offersPositions(): boolean;
  /** The options as its one list or table has them, if each item names exactly one. */
  presents(
    options: readonly Nameable[],
  ): { readonly indices: Indices; readonly firstNumber?: number | undefined } | undefined;
  /** The options that it names, in the order in which it first does. */
  names(options: readonly Nameable[]): Indices;
}

const NO_VERBS: readonly string[] = [];

export function readHostText(source: string, languages: readonly [Language, ...Language[]]): HostText {
  const [language] = languages;
  const read = (text: string): Text =>
    textOf(text, language.tokenize(text), language, { languages, verbs: NO_VERBS });
  let whole: Text | undefined;
  let lists: WrittenList[] | undefined;
  const listsIn = (): WrittenList[] => (lists ??= writtenLists(source));

  return {
    enumerates:
      enumerates(source) || (source.includes('|') && listsIn().some(({ items }) => items.length > 1)),
    offersPositions: () => offersPositions((whole ??= read(source))),
    names: (options) => namedIn((whole ??= read(source)), options),

    presents(options) {
      const [list, another] = listsIn();
      if (!list || another || list.items.length > options.length) return undefined;
      const indices = list.items.flatMap((item) => theOneNamedBy(read(item), options) ?? []);
      const [firstNumber] = list.numbers;
      // Markdown shows "1. 1. 1." as 1, 2, 3. It shows "1. 3. 5." so too, but a plain-text channel does not.
      const countsOn = list.numbers.every(
        (number, at) => number === firstNumber || number === (firstNumber ?? NaN) + at,
      );
      return countsOn && new Set(indices).size === list.items.length ? { indices, firstNumber } : undefined;
    },
  };
}

/** The hits of whole labels, but for those within a longer one: the Tea of Iced tea. */
function longestWholes(hits: readonly Hit[]): Hit[] {
  const wholes = hits
    .filter(({ as }) => as === 'whole')
    .sort((one, other) => one.from - other.from || other.to - one.to);
  let reach = { from: 0, to: 0 };
  return wholes.filter(({ from, to }) => {
    if (to > reach.to) reach = { from, to };
    return from === reach.from && to === reach.to;
  });
}

function theOneNamedBy(item: Text, options: readonly Nameable[]): number | undefined {
  const index = indexOf(item.language, options);
  const hits = findLabels(item, index);
  const whole = optionsIn(longestWholes(hits), 'whole');
  if (whole.length === 1) return whole[0];
  // "Ibis, nearer than the Hilton" names two, but two flights may both be called Lufthansa.
  if (new Set(whole.map((at) => index.spelt[at])).size > 1) return undefined;

  const words = hits.filter(({ as }) => as === 'words');
  const named = whole.length > 0 ? whole : mostOften(words);
  const [written] = factsOfOptions(item.languages, [{ label: item.source }]);
  const agreements = factsOfOptions(item.languages, options).map((facts) =>
    written ? agreement(facts, written) : 'none',
  );
  const pool = named.length > 0 ? named : range(0, options.length);
  const byFacts = pool.filter((at) => agreements[at] === 'same');
  if (byFacts.length > 0) return byFacts.length === 1 ? byFacts[0] : undefined;

  // With no fact to go by, half of the label must be there.
  const [only = -1, another] = named;
  const labelWords = (index.spelt[only]?.split('\n', 1)[0] ?? '').trim().split(' ').length;
  const found = new Set(
    words.filter((hit) => hit.options.includes(only)).flatMap(({ from, to }) => range(from, to)),
  );
  return another === undefined && agreements[only] === 'none' && found.size * 2 >= labelWords
    ? only
    : undefined;
}

function mostOften(hits: readonly Hit[]): Indices {
  const counts: number[] = [];
  for (const { options } of hits) for (const option of options) counts[option] = (counts[option] ?? 0) + 1;
  const most = Math.max(...Object.values(counts));
  return anyOf(indicesWhere(counts, (count) => count === most));
}

function namedIn(text: Text, options: readonly Nameable[]): Indices {
  const hits = findLabels(text, indexOf(text.language, options));
  // "The Ibis" is enough for Ibis Budget Centrum, but "a budget" is not.
  const isName = ({ as, options: holders, from }: Hit): boolean =>
    as === 'words' &&
    holders.length === 1 &&
    /^[\p{Lu}\p{Lo}]/u.test(text.source.charAt(text.tokens[from]?.from ?? 0));
  const named = [...longestWholes(hits), ...hits.filter(isName)].sort((one, other) => one.from - other.from);
  return [...new Set(named.flatMap((hit) => hit.options))];
}

/** How many words may stand between an "or" and the position before it: "the first floor or the second?" */
const REACH = 3;

function offersPositions({ phrases }: Text): boolean {
  const places = phrases.filter(({ kind, slots }) => kind === 'position' && slots.all === undefined);
  const [starts, ends] = [new Set(places.map(({ from }) => from)), new Set(places.map(({ to }) => to))];
  const isNear = (marks: ReadonlySet<number>, at: number, step: number): boolean =>
    range(0, REACH).some((distance) => marks.has(at + distance * step));
  return phrases.some(
    ({ kind, from, to }) => kind === 'or' && isNear(ends, from, -1) && isNear(starts, to, 1),
  );
}
