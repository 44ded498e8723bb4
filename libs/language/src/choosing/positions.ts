import type { Slots } from '../pack/pattern.js';
import { is, phraseOf, type Piece } from '../reading/pieces.js';
import type { Scene } from '../reading/scene.js';
import { numberIn } from '../reading/slots.js';
import { anyOf, NONE, range, without, type Indices } from '../sets.js';
import { narrowedTo, OUT_OF_RANGE, some, these, type Fit } from './fit.js';
import { fitOfFact } from './by-fact.js';
import { datedOn, differOnlyByNumber, holdersOf, pricedAt, printedOf } from './numbers.js';
import { followsArticle } from './terms.js';

/** The options at the place or places that `slots` give, counting `among` those. */
export function placesIn(scene: Scene, slots: Slots, among: Indices): Fit {
  const { length } = among;
  const [place, fromEnd, number, through, firstFew, lastFew, all] = [
    ...['place', 'fromEnd', 'number', 'through', 'firstFew', 'lastFew', 'all'],
  ].map((name) => numberIn(slots, name));
  const at = (places: Indices): Fit => {
    const indices = places.map((each) => among[each]).filter((index) => index !== undefined);
    return indices.length > 0 && indices.length === places.length ? these('position', indices) : OUT_OF_RANGE;
  };
  // One more than the list holds is enough to be out of range.
  const few = (count: number): number => Math.min(count, length + 1);

  if (number !== undefined) {
    const printed = printedOf(scene);
    const numbers = range(number, number + few((through ?? number) - number + 1));
    return at(
      numbers.map((each) => (printed ? among.findIndex((index) => printed[index] === each) : each - 1)),
    );
  }
  if (place !== undefined) return at(range(place - 1, place - 1 + few((through ?? place) - place + 1)));
  if (fromEnd !== undefined) return at([length - fromEnd]);
  if (firstFew !== undefined) return at(range(0, few(firstFew)));
  if (lastFew !== undefined) return at(range(length - few(lastFew), length));
  // "Both" has a count, which must be right.
  if (all !== undefined)
    return all === 1 || all === length ? these('position', among) : some('position', among);
  return length % 2 === 1
    ? at([(length - 1) / 2])
    : some('position', among.slice(length / 2 - 1, length / 2 + 1));
}

/** A position that stands alone, where a label may have the same number or word: "1" beside More than 1 year. */
export function fitOfPosition(scene: Scene, piece: Piece, hasNoun: boolean): Fit {
  const slots = phraseOf(piece, 'position')?.slots ?? {};
  const fit = placesIn(scene, slots, range(0, scene.list.options.length));
  const number = numberIn(slots, 'number');
  if (slots.bare === 1 && number !== undefined) {
    return printedOf(scene) && !hasNoun ? fit : fitOfBareNumber(scene, piece, number, fit, hasNoun);
  }
  if (slots.sure === 1) return fit;
  // "#10482" is an order's number.
  const holders =
    number !== undefined && fit.kind === 'out_of_range' && !printedOf(scene)
      ? holdersOf(scene, number)
      : NONE;
  if (holders.length > 0) return narrowedTo('label', holders);
  if (hasNoun || (number !== undefined && !is(piece, 'fact'))) return fit;

  // "The 3rd" may be a date, and "first" the First floor.
  const byFact = phraseOf(piece, 'fact') && fitOfFact(scene, piece);
  // Among weekdays, Portuguese "quarta" is a Wednesday that is not on offer.
  if (byFact?.kind === 'no_match' && fit.kind === 'these' && phraseOf(piece, 'fact')?.slots.weekday)
    return some('position', fit.indices);
  const rivals =
    byFact?.kind === 'these' || byFact?.kind === 'some' ? byFact.indices : namesakesOf(scene, piece);
  if (without(rivals, fit.indices).length === 0 || rivals.length === scene.list.options.length) return fit;
  if (fit.kind === 'out_of_range') return narrowedTo(byFact?.indices.length ? 'fact' : 'label', rivals);
  return some('position', anyOf(fit.indices, rivals));
}

function fitOfBareNumber(scene: Scene, piece: Piece, number: number, position: Fit, hasNoun: boolean): Fit {
  // In French, "le 3" is also the 3rd of the month.
  const dated = followsArticle(scene, piece) ? datedOn(scene, number) : NONE;
  const holders = anyOf(holdersOf(scene, number), dated);
  if (differOnlyByNumber(scene.text.language, scene.index)) {
    if (holders.length > 0) return narrowedTo('label', holders);
    return position.kind === 'these' ? some('position', position.indices) : position;
  }
  // "The 4 one" is no position, and "2 tickets" is a count.
  if (position.kind === 'out_of_range' || hasNoun) {
    if (holders.length > 0) return narrowedTo('label', holders);
    const priced = pricedAt(scene, number);
    if (priced.length > 0) return narrowedTo('fact', priced);
    return position.kind === 'these' ? some('position', position.indices) : position;
  }
  const rivals = without(holders, position.indices);
  return rivals.length === 1 ? some('position', anyOf(position.indices, rivals)) : position;
}

/** The options whose label has the ordinal's own word, or its digits. */
function namesakesOf(scene: Scene, { from, to }: Piece): Indices {
  const first = scene.text.tokens[from];
  if (first?.type === 'number') return holdersOf(scene, Number(first.key));
  return (first && to === from + 1 && scene.index.words.get(scene.text.language.stemOf(first.key))) || NONE;
}
