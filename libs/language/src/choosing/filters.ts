import { optionsIn } from '../labels/find-labels.js';
import { denies } from '../labels/reversals.js';
import { contains, type Span } from '../pack/phrases.js';
import { is, isWholeLabel, phraseOf, type Piece } from '../reading/pieces.js';
import type { Scene } from '../reading/scene.js';
import { numberIn } from '../reading/slots.js';
import { anyOf, common, NONE, range, type Indices } from '../sets.js';
import { joinedKey } from '../text/spelling.js';
import { fitOfFact } from './by-fact.js';
import { narrowedTo, NO_MATCH, some, type Fit } from './fit.js';
import { holdersOf, pricedAt } from './numbers.js';

/** The options that are left by terms which each hold of an option or do not: "Lufthansa", "Monday", "blue". */
export interface Filtered extends Fit {
  /** The terms contradict each other, and `indices` are those that any of them fits. */
  readonly isConflict?: boolean;
  /** It came only near to what was said. */
  readonly isShaky?: boolean;
}

export interface Filtering {
  readonly among: Indices;
  /** The terms come with an article or a noun: "the 7pm one". */
  readonly isLoose: boolean;
  /** A place or a ranking will choose among what is left. */
  readonly isOrdered: boolean;
}

/** Nothing if a term means nothing on this list. */
export function filterBy(
  scene: Scene,
  terms: readonly Piece[],
  { among, isLoose, isOrdered }: Filtering,
): Filtered | undefined {
  if (terms.length === 0) return some('label', among);
  const filters = terms.map((term) => fitOfTerm(scene, term, isLoose));
  if (!filters.every((filter) => filter !== undefined)) return undefined;

  const via = filters.some((filter) => filter.via === 'fact') ? 'fact' : 'label';
  let indices = common(among, ...filters.map((filter) => filter.indices));
  // A whole label may be part of a longer one: "premium plan for families".
  const [label, another] = terms.filter(isWholeLabel);
  if (label && !another && (indices.length === 0 || isOrdered)) {
    const holders = anyOf(optionsIn(label.hits, 'whole'), havingEachWord(scene, label));
    indices = common(
      among,
      holders,
      ...filters.filter(({ isWhole }) => !isWhole).map((filter) => filter.indices),
    );
  }
  if (indices.length === 0) {
    const named = anyOf(...filters.map((filter) => filter.indices));
    return via === 'fact' || named.length === 0 ? NO_MATCH : { ...some('label', named), isConflict: true };
  }
  if (filters.some(({ isShaky }) => isShaky)) return { ...some(via, indices), isShaky: true };
  const isWhole = filters.some(
    (filter) => filter.isWhole && common(filter.indices, indices).length === indices.length,
  );
  return narrowedTo(via, indices, isWhole && via === 'label');
}

function fitOfTerm(scene: Scene, term: Piece, isLoose: boolean): Filtered | undefined {
  if (isWholeLabel(term)) return narrowedTo('label', optionsIn(term.hits, 'whole'), true);
  const number = numberIn(phraseOf(term, 'position')?.slots ?? {}, 'number');
  if (number !== undefined) {
    const holders = anyOf(holdersOf(scene, number), optionsIn(term.hits, 'words', 'details'));
    return narrowedTo('label', holders.length > 0 ? holders : pricedAt(scene, number));
  }

  const byWords = term.hits.length > 0 ? havingWords(scene, term) : havingEachWord(scene, term);
  if (!is(term, 'fact')) return narrowedTo('label', byWords);
  const byFact = fitOfFact(scene, term, isLoose);
  if (!byFact?.indices.length) return byWords.length > 0 ? narrowedTo('label', byWords) : byFact;
  if (byFact.kind === 'some' && byFact.indices.length === 1) return { ...byFact, isShaky: true };
  // "The evening one" may be at 19:00, or be called the Evening show.
  const isSpelt = scene.text.tokens[term.from]?.type !== 'number';
  return narrowedTo('fact', anyOf(byFact.indices, isSpelt ? optionsIn(term.hits, 'words') : NONE));
}

/** The options that have `term` in a label, a description or a fact, or else as their badge. */
function havingWords({ text, list }: Scene, term: Piece): Indices {
  const word = text.language.stemOf(joinedKey(text.tokens.slice(term.from, term.to)));
  const described = optionsIn(term.hits, 'details').filter((index) => {
    const option = list.options[index];
    return option && !denies(text, option, word);
  });
  const named = optionsIn(term.hits, 'words');
  return named.length + described.length > 0 ? anyOf(named, described) : optionsIn(term.hits, 'badge');
}

/** The options whose label has every word of `span`, wherever. */
export function havingEachWord({ hits }: Scene, span: Span): Indices {
  const within = hits.filter((hit) => contains(span, hit));
  const [first = NONE, ...others] = range(span.from, span.to).map((at) =>
    optionsIn(
      within.filter(({ from, to }) => from <= at && at < to),
      'words',
    ),
  );
  return common(first, ...others);
}
