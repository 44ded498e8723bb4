import { optionsIn } from '../labels/find-labels.js';
import { omitsNegation } from '../labels/reversals.js';
import { is, isWholeLabel, phraseOf, type Piece } from '../reading/pieces.js';
import type { Scene } from '../reading/scene.js';
import { anyOf, common, NONE, range, without, type Indices } from '../sets.js';
import { fitOfRanking, isRanking } from './by-fact.js';
import { filterBy, havingEachWord } from './filters.js';
import { narrowedTo, some, these, type Fit } from './fit.js';
import { holdersOf } from './numbers.js';
import { fitOfPosition, placesIn } from './positions.js';
import { isBareNumber, isNoun } from './terms.js';

/** What a message calls an option: "the cheaper Lufthansa flight". */
export interface Name {
  readonly terms: readonly Piece[];
  /** The articles, nouns and so on that stand with them. */
  readonly others: readonly Piece[];
}

/** Nobody picks with more, and each costs a pass over the options. A whole label is one, however long. */
const MAX_TERMS = 12;

/** The options that fit every term. Nothing if a term means nothing on this list, as "cheapest" without prices. */
export function resolve(scene: Scene, name: Name): Fit | undefined {
  const byTerms = name.terms.length <= MAX_TERMS ? fitOfTerms(scene, name, everyOption(scene)) : undefined;
  if (!byTerms || byTerms.isWhole) return byTerms;
  const fit =
    byTerms.via === 'label' ? narrowedByOthers(scene, name, byTerms) : doubtedByOthers(scene, name, byTerms);
  return fit.kind === 'these' && (hasStrayNoun(name) || isReversed(scene, name, fit))
    ? some(fit.via, fit.indices)
    : fit;
}

const everyOption = ({ list }: Scene): Indices => range(0, list.options.length);

/** "Credit card" is not Store credit, and "size 2" no position, unless the list is known to be of cards or sizes. */
function hasStrayNoun({ terms, others }: Name): boolean {
  const isStray = (piece: Piece): boolean =>
    is(piece, 'thing') && !is(piece, 'verb') && piece.nouns.length + piece.hits.length === 0;
  const isPointedOut =
    others.some((piece) => is(piece, 'article')) || terms.some((term) => isPlace(term) || is(term, 'fact'));
  return others.some(isStray) && !isPointedOut;
}

/** "Send reminders" is part of Do not send reminders. */
function isReversed({ text, list }: Scene, { terms }: Name, { via, indices }: Fit): boolean {
  const hasLabelWords = terms.some((term) => term.hits.length > 0 && !is(term, 'position', 'fact'));
  const isPartOfALabel = via === 'label' || (hasLabelWords && via !== 'badge' && !terms.some(isWholeLabel));
  return isPartOfALabel && indices.some((at) => list.options[at] && omitsNegation(text, list.options[at]));
}

/** The nouns and verbs that only some labels have: the "panel" of "links panel". */
function labelWordsAmong(others: readonly Piece[]): Piece[] {
  return others.filter(
    (piece) =>
      piece.nouns.length === 0 && !is(piece, 'position') && optionsIn(piece.hits, 'words').length > 0,
  );
}

function narrowedByOthers(scene: Scene, { terms, others }: Name, fit: Fit): Fit {
  // "Grade one", but not "the grade one"
  const endsInOne =
    others.some((piece) => isBareNumber(piece) && terms.some(({ to }) => to === piece.from)) &&
    !others.some((piece) => is(piece, 'article'));
  const [kept] = [
    endsInOne ? common(fit.indices, holdersOf(scene, 1)) : NONE,
    common(fit.indices, ...labelWordsAmong(others).map(({ hits }) => optionsIn(hits, 'words'))),
  ].filter(({ length }) => length > 0 && length < fit.indices.length);
  return kept ? narrowedTo('label', kept) : fit;
}

function doubtedByOthers(scene: Scene, name: Name, fit: Fit): Fit {
  const words = labelWordsAmong(name.others);
  if (words.length === 0 || fit.kind !== 'these') return fit;
  // "The last invoice" may be the option Invoices.
  const namesakes = anyOf(...words.map((word) => calledOnly(scene, word)));
  if (without(namesakes, fit.indices).length > 0) return some(fit.via, anyOf(fit.indices, namesakes));

  // "The second account" may count every option, or only those that are called an account.
  const holders = common(everyOption(scene), ...words.map(({ hits }) => optionsIn(hits, 'words')));
  const isCounted = holders.length > 1 && words.some((word) => is(word, 'thing'));
  const counted = isCounted ? fitOfTerms(scene, name, holders) : undefined;
  const differs = counted?.kind === 'these' && counted.indices[0] !== fit.indices[0];
  return differs ? some(fit.via, anyOf(fit.indices, counted.indices)) : fit;
}

function calledOnly({ index }: Scene, { hits }: Piece): Indices {
  const isOneWord = (option: number): boolean => /^ \S+ (?:\n|$)/.test(index.spelt[option] ?? '');
  return anyOf(optionsIn(hits, 'whole'), optionsIn(hits, 'words').filter(isOneWord));
}

function fitOfTerms(scene: Scene, { terms, others }: Name, among: Indices): Fit | undefined {
  const [only, another] = terms;
  const isAlone = only && !another && among.length === scene.list.options.length;
  const plain = isAlone ? fitOfOneTerm(scene, only, others) : undefined;
  if (plain) return plain;

  const [order, secondOrder] = terms.filter(
    (term) => isPlace(term) || (isRanking(term) && !isWholeLabel(term)),
  );
  const isLoose = others.some((piece) => isNoun(piece) || is(piece, 'article'));
  // "The later one" compares, but "Iberia later" puts off, and "cheaper" searches.
  const comparesNothing = order?.hits.length === 0 && phraseOf(order, 'fact')?.slots.ofTwo === 1 && !isLoose;
  if (secondOrder || comparesNothing) return undefined;

  const filters = terms.filter((term) => term !== order);
  const left = filterBy(scene, filters, { among, isLoose, isOrdered: order !== undefined });
  if (!order || !left || left.kind === 'no_match' || left.isConflict) return left;
  const ordered = isPlace(order)
    ? placeAmong(scene, order, left.indices, among)
    : rankAmong(scene, order, left.indices);
  return ordered?.kind === 'these' && left.isShaky ? some(ordered.via, ordered.indices) : ordered;
}

const isPlace = (term: Piece): boolean => is(term, 'position') && !isBareNumber(term) && !isWholeLabel(term);

/** A whole label, a position or a badge. */
function fitOfOneTerm(scene: Scene, term: Piece, others: readonly Piece[]): Fit | undefined {
  const nouns = others.filter(isNoun);
  // Beside an option called First, "the first one" is still a place.
  const isAPlace = nouns.length > 0 && is(term, 'position') && !isBareNumber(term);
  if (isWholeLabel(term) && !isAPlace) return narrowedTo('label', optionsIn(term.hits, 'whole'), true);
  if (is(term, 'position')) {
    // "Flight 2" is as bare as "2", but "the 2 flight" is not.
    const hasNoun = nouns.some((noun) => !isBareNumber(term) || noun.from >= term.to);
    return fitOfPosition(scene, term, hasNoun);
  }
  const badged = optionsIn(term.hits, 'badge');
  return badged.length > 0 ? narrowedTo('badge', badged) : undefined;
}

function rankAmong(scene: Scene, term: Piece, among: Indices): Fit | undefined {
  const byRank = fitOfRanking(scene, term, among);
  // "The latest" may be the Latest news.
  const byWords = common(among, havingEachWord(scene, term));
  if (!byRank) return byWords.length > 0 ? narrowedTo('label', byWords) : undefined;
  const all = anyOf(byRank.indices, byWords);
  return all.length > byRank.indices.length ? some('fact', all) : byRank;
}

/** "The second Lufthansa" counts among those, and "the second one Iberia" says the same thing twice. */
function placeAmong(scene: Scene, term: Piece, among: Indices, all: Indices): Fit {
  const slots = phraseOf(term, 'position')?.slots ?? {};
  const [overall, filtered] = [placesIn(scene, slots, all), placesIn(scene, slots, among)];
  if (among.length === all.length) return overall;
  if (slots.all !== undefined) return filtered;

  const fitsOverall = overall.kind === 'these' && without(overall.indices, among).length === 0;
  const countsAmong = filtered.kind === 'these' && among.length > 1 && slots.number === undefined;
  if (fitsOverall && countsAmong) {
    const either = anyOf(overall.indices, filtered.indices);
    return either.length === overall.indices.length ? overall : some('position', either);
  }
  if (fitsOverall) return overall;
  return countsAmong ? these('position', filtered.indices) : some('position', anyOf(overall.indices, among));
}
