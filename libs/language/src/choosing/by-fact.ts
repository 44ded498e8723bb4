import { comesNear, meets, ranked, type Facts } from '@whichone/facts';
import { factsOfOptions } from '../labels/written-facts.js';
import { phraseOf, type Piece } from '../reading/pieces.js';
import type { Scene } from '../reading/scene.js';
import { conditionsOf, rankingOf } from '../reading/slots.js';
import { anyOf, indicesWhere, type Indices } from '../sets.js';
import { narrowedTo, NO_MATCH, some, type Fit } from './fit.js';

const factsIn = ({ text, list }: Scene): readonly Facts[] => factsOfOptions(text.languages, list.options);

/**
 * The options that have the price, time or date that `piece` says. Nothing if no option has such a fact.
 * With `isLoose`, the only option within the hour will do: "the 7pm one" for 19:05.
 */
export function fitOfFact(scene: Scene, piece: Piece, isLoose = false): Fit | undefined {
  const options = factsIn(scene);
  const readings = piece.phrases
    .flatMap(({ kind, slots }) => (kind === 'fact' ? [conditionsOf(slots, scene.text) ?? []] : []))
    .filter((conditions) => conditions.length > 0)
    .filter((conditions) =>
      conditions.every((each) => options.some((facts) => meets(facts, each) !== undefined)),
    );
  if (readings.length === 0) return undefined;

  const fitting = (holds: typeof meets): Indices =>
    anyOf(
      ...readings.map((all) => indicesWhere(options, (facts) => all.every((each) => holds(facts, each)))),
    );
  const exact = fitting(meets);
  // An option with no known time may be in the morning too.
  const isOpen = readings
    .flat()
    .some((each) => each.fact === 'period' && options.some(({ time }) => time === undefined));
  if (exact.length > 0) return isOpen ? some('fact', exact) : narrowedTo('fact', exact);
  const near = fitting((facts, each) => Boolean(meets(facts, each)) || comesNear(facts, each));
  if (near.length === 0) return NO_MATCH;
  return isLoose ? narrowedTo('fact', near) : some('fact', near);
}

export function isRanking(piece: Piece): boolean {
  const slots = phraseOf(piece, 'fact')?.slots;
  return slots !== undefined && rankingOf(slots) !== undefined;
}

/** "the cheapest" `among` these. Nothing if they cannot be put in order. */
export function fitOfRanking(scene: Scene, piece: Piece, among: Indices): Fit | undefined {
  const facts = factsIn(scene);
  const options = among.flatMap((index) => facts[index] ?? []);
  // A word may rank by more than one fact, and the options may have only one of them: "the shortest".
  const fits = piece.phrases.flatMap(({ kind, slots }) => {
    const ranking = kind === 'fact' ? rankingOf(slots) : undefined;
    const indices = ranking && ranked(options, ranking)?.flatMap((place) => among[place] ?? []);
    if (!indices) return [];
    if (indices.length === 0) return NO_MATCH;
    // "The cheaper one" of three may be either of two.
    return slots.ofTwo === 1 && among.length > 2 ? some('fact', among) : narrowedTo('fact', indices);
  });
  const all = anyOf(...fits.map(({ indices }) => indices));
  return fits.length > 1 && all.length > 1 ? some('fact', all) : fits[0];
}
