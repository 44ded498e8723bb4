import { optionsIn } from '../labels/find-labels.js';
import { denies, omitsNegation } from '../labels/reversals.js';
import { contains } from '../pack/phrases.js';
import { is, isWholeLabel, phraseOf, type Piece } from '../reading/pieces.js';
import type { Scene } from '../reading/scene.js';
import { numberIn } from '../reading/slots.js';
import { anyOf, common, NONE, range, without, type Indices } from '../sets.js';
import { joinedKey } from '../text/tokens.js';
import { fitOfFact, fitOfRanking, isRanking } from './by-fact.js';
import { narrowedTo, NO_MATCH, some, these, type Fit } from './fit.js';
import { fitOfPosition, holdersOf, placesIn, pricedAt } from './positions.js';
import { isBareNumber, isNoun } from './terms.js';

/** What a message calls an option: "the cheaper Lufthansa flight". */
export interface Naming {
  readonly terms: readonly Piece[];
  /** The articles, nouns and so on that stand with them. */
  readonly others: readonly Piece[];
}

/** The options that fit every term. Nothing if a term means nothing on this list, as "cheapest" without prices. */
export function resolve(scene: Scene, naming: Naming): Fit | undefined {
  const fit = fitOfTerms(scene, naming);
  // "Grade one", but not "the grade one"
  const isNumbered =
    naming.others.some((piece) => isBareNumber(piece) && naming.terms.some(({ to }) => to === piece.from)) &&
    !naming.others.some((piece) => is(piece, 'article'));
  const numbered =
    fit?.kind === 'some' && fit.via === 'label' && isNumbered
      ? common(fit.indices, holdersOf(scene, 1))
      : NONE;
  if (numbered.length > 0) return checked(scene, narrowedTo('label', numbered));

  const things = naming.others.filter(mayNarrow);
  if (!fit || fit.isWhole || things.length === 0) return fit;

  const holders = common(
    range(0, scene.list.options.length),
    ...things.map(({ hits }) => optionsIn(hits, 'words')),
  );
  if (fit.via === 'label') {
    const kept = common(fit.indices, holders);
    return kept.length > 0 && kept.length < fit.indices.length
      ? checked(scene, narrowedTo('label', kept))
      : fit;
  }
  // "The last invoice" may be the option Invoice.
  const namesakes = anyOf(...things.map(({ hits }) => optionsIn(hits, 'whole')));
  if (without(namesakes, fit.indices).length > 0) return some(fit.via, anyOf(fit.indices, namesakes));
  // "The second account" may count every option, or only those that are called an account.
  const narrowed =
    holders.length > 1 && things.some((thing) => is(thing, 'thing')) && fitOfTerms(scene, naming, holders);
  const differs = narrowed && narrowed.kind === 'these' && narrowed.indices[0] !== fit.indices[0];
  return differs && fit.kind === 'these' ? some(fit.via, anyOf(fit.indices, narrowed.indices)) : fit;
}

/** A noun or a verb that some labels have: the "panel" of "links panel". */
function mayNarrow(piece: Piece): boolean {
  const isOfEveryOption = piece.nouns.length > 0 || is(piece, 'position');
  return !isOfEveryOption && optionsIn(piece.hits, 'words').length > 0;
}

function fitOfTerms(scene: Scene, { terms, others }: Naming, within?: Indices): Fit | undefined {
  const hasNoun = others.some(isNoun);
  const [only, another] = terms;
  if (only && !another && !within) {
    if (isWholeLabel(only) && !(hasNoun && is(only, 'position') && !isBareNumber(only))) {
      return narrowedTo('label', optionsIn(only.hits, 'whole'), true);
    }
    if (is(only, 'position')) return fitOfPosition(scene, only, hasNoun && !isCountedBy(only, others));
    const badged = optionsIn(only.hits, 'badge');
    if (badged.length > 0) return narrowedTo('badge', badged);
  }

  const isPlace = (term: Piece): boolean =>
    is(term, 'position') && !isBareNumber(term) && !isWholeLabel(term);
  const isOrder = (term: Piece): boolean => isPlace(term) || (isRanking(term) && !isWholeLabel(term));
  const [order, secondOrder] = terms.filter(isOrder);
  if (secondOrder) return undefined;

  const isLoose = hasNoun || others.some((piece) => is(piece, 'article'));
  // "The later one" compares, but "Iberia later" puts off, and "cheaper" searches.
  if (order && !isLoose && phraseOf(order, 'fact')?.slots.ofTwo === 1 && order.hits.length === 0)
    return undefined;
  const filters = terms.filter((term) => term !== order).map((term) => fitOfFilter(scene, term, isLoose));
  if (!filters.every((filter) => filter !== undefined)) return undefined;
  const all = within ?? range(0, scene.list.options.length);
  const filtered: Filter = filters.length > 0 ? meetingAll(scene, terms, filters, all) : some('label', all);
  if (!order || filtered.kind === 'no_match') return filtered;
  if (filtered.isConflict) return filtered;

  const ordered = isPlace(order)
    ? placeAmong(scene, order, filtered.indices, all)
    : rankAmong(scene, order, filtered.indices);
  return ordered?.kind === 'these' && filters.length > 0 && filtered.isShaky
    ? some(ordered.via, ordered.indices)
    : ordered;
}

/** "Flight 2" is a position, but "the 2 flight" is not. */
function isCountedBy(term: Piece, others: readonly Piece[]): boolean {
  return isBareNumber(term) && others.filter(isNoun).every((noun) => noun.to <= term.from);
}

interface Filter extends Fit {
  /** The terms contradict each other, and `indices` are those that any of them fits. */
  readonly isConflict?: boolean;
  /** It came only near to what was said. */
  readonly isShaky?: boolean;
}

function fitOfFilter(scene: Scene, term: Piece, isLoose: boolean): Filter | undefined {
  if (isWholeLabel(term)) return narrowedTo('label', optionsIn(term.hits, 'whole'), true);
  const number = numberIn(phraseOf(term, 'position')?.slots ?? {}, 'number');
  if (number !== undefined) {
    const holders = anyOf(holdersOf(scene, number), optionsIn(term.hits, 'words', 'details'));
    return narrowedTo('label', holders.length > 0 ? holders : pricedAt(scene, number));
  }

  const byWords = fitOfWords(scene, term);
  if (!is(term, 'fact')) return narrowedTo('label', byWords);
  const byFact = fitOfFact(scene, term, isLoose);
  if (!byFact?.indices.length) return byWords.length > 0 ? narrowedTo('label', byWords) : byFact;
  if (byFact.kind === 'some' && byFact.indices.length === 1) return { ...byFact, isShaky: true };
  // "The evening one" may be at 19:00, or be called the Evening show.
  const isNamed = (index: number): boolean =>
    scene.text.tokens[term.from]?.type !== 'number' || byFact.indices.includes(index);
  return narrowedTo('fact', anyOf(byFact.indices, optionsIn(term.hits, 'words').filter(isNamed)));
}

/** The options that have the words of `term` in a label, a description or a fact. */
function fitOfWords(scene: Scene, term: Piece): Indices {
  const { text, list, hits } = scene;
  if (term.hits.length === 0) {
    const each = range(term.from, term.to).map((at) =>
      optionsIn(
        hits.filter((hit) => contains(hit, { from: at, to: at + 1 })),
        'words',
      ),
    );
    return common(each[0] ?? NONE, ...each);
  }
  const word = text.language.stemOf(joinedKey(text.tokens.slice(term.from, term.to)));
  const described = optionsIn(term.hits, 'details').filter((index) => {
    const option = list.options[index];
    return option && !denies(text, option, word);
  });
  const named = optionsIn(term.hits, 'words');
  return named.length + described.length > 0 ? anyOf(named, described) : optionsIn(term.hits, 'badge');
}

function meetingAll(scene: Scene, terms: readonly Piece[], filters: readonly Filter[], all: Indices): Filter {
  const via = filters.some((filter) => filter.via === 'fact') ? 'fact' : 'label';
  let indices = common(all, ...filters.map((filter) => filter.indices));
  const isOrdered = terms.length > filters.length;
  // A whole label may be part of a longer one: "premium plan for families".
  if ((indices.length === 0 || isOrdered) && filters.some(({ isWhole }) => isWhole)) {
    const partial = terms
      .filter(isWholeLabel)
      .map((term) => anyOf(optionsIn(term.hits, 'whole'), fitOfWords(scene, { ...term, hits: [] })));
    if (partial.length === 1)
      indices = common(
        all,
        ...partial,
        ...filters.filter(({ isWhole }) => !isWhole).map((filter) => filter.indices),
      );
  }
  if (indices.length === 0) {
    const named = anyOf(...filters.map((filter) => filter.indices));
    return via === 'fact' || named.length === 0 ? NO_MATCH : { ...some('label', named), isConflict: true };
  }
  const isWhole = filters.some(
    (filter) => filter.isWhole && common(filter.indices, indices).length === indices.length,
  );
  const isPartial = !isWhole && filters.some((filter) => filter.via === 'label');
  const fit = narrowedTo(via, indices, isWhole && via === 'label');
  const isShaky =
    filters.some((filter) => filter.isShaky) ||
    (isPartial && indices.some((index) => isReversed(scene, index)));
  return isShaky ? { ...some(via, indices), isShaky } : fit;
}

function isReversed({ text, list }: Scene, index: number): boolean {
  const option = list.options[index];
  return option !== undefined && omitsNegation(text, option);
}

function checked(scene: Scene, fit: Fit): Fit {
  return fit.indices.some((index) => isReversed(scene, index)) ? some(fit.via, fit.indices) : fit;
}

function rankAmong(scene: Scene, term: Piece, among: Indices): Fit | undefined {
  const byRank = fitOfRanking(scene, term, among);
  // "The latest" may be the Latest news.
  const byWords = common(
    among,
    fitOfWords(scene, { ...term, hits: term.hits.filter(({ as }) => as === 'words') }),
  );
  if (!byRank) return byWords.length > 0 ? checked(scene, narrowedTo('label', byWords)) : undefined;
  const all = anyOf(byRank.indices, byWords);
  return all.length > byRank.indices.length ? some('fact', all) : byRank;
}

/** "The second Lufthansa" counts among those, and "the second one Iberia" says the same thing twice. */
function placeAmong(scene: Scene, term: Piece, among: Indices, all: Indices): Fit {
  const slots = phraseOf(term, 'position')?.slots ?? {};
  const [overall, filtered] = [placesIn(scene, slots, all), placesIn(scene, slots, among)];
  if (among.length === all.length) return overall;
  if (slots.all !== undefined) return filtered;

  const fitsOverall =
    overall.kind === 'these' && common(overall.indices, among).length === overall.indices.length;
  const countsAmong = filtered.kind === 'these' && among.length > 1 && slots.number === undefined;
  if (fitsOverall && countsAmong) {
    const either = anyOf(overall.indices, filtered.indices);
    return either.length === overall.indices.length ? overall : some('position', either);
  }
  if (fitsOverall) return overall;
  return countsAmong ? these('position', filtered.indices) : some('position', anyOf(overall.indices, among));
}
