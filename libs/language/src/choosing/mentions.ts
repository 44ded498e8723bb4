import { contains } from '../pack/phrases.js';
import type { Clause } from '../reading/clauses.js';
import { is, isUnknown, isWholeLabel, phraseOf, spanOf, type Piece } from '../reading/pieces.js';
import { unknownIn, type Scene } from '../reading/scene.js';
import { isDescription } from '../reading/topic.js';
import type { Fit } from './fit.js';
import { resolve } from './resolve.js';
import type { Stance } from './stance.js';
import { isBareNumber, isNoun, termsIn } from './terms.js';

export interface Mention {
  readonly fit: Fit;
  readonly clause: Clause;
  /** A clause of its own, plainly a name within another, or words that may just occur there. */
  readonly strength: 'clause' | 'plain' | 'faint';
}

/** Where a message refers to options, whatever it says of them. */
export function mentionsIn(scene: Scene, stances: readonly Stance[]): Mention[] {
  const standsOpen = stances.some(({ kind }) => kind === 'other');
  const isCountingOn = countsSomethingElse(scene, stances);
  return stances
    .flatMap((stance): Mention[] => {
      if (stance.kind === 'other') return mentionsWithin(scene, stance.clause);
      if (stance.kind !== 'naming') return [];
      const { fit, clause, terms } = stance;
      // "First, set a timer", "a table for two or three"
      const isIdle =
        standsOpen &&
        clause.pieces.length === terms.length &&
        !isDistinct(scene, stance.terms, clause, stances);
      return [{ fit, clause, strength: isIdle ? 'faint' : 'clause' }];
    })
    .filter(({ fit }) => fit.indices.length > 0 && !(isCountingOn && fit.via === 'position'));
}

/** The 2 of "9 and 2" is no more a position than the 9, and nobody names an option as "3 plus 3". */
function countsSomethingElse({ pieces, text }: Scene, stances: readonly Stance[]): boolean {
  const numbers = pieces
    .filter((piece) => isBareNumber(piece) && !is(piece, 'noun'))
    .map(({ from }) => text.tokens[from]?.key);
  return (
    new Set(numbers).size < numbers.length ||
    stances.some((stance) => stance.kind === 'naming' && stance.fit.kind === 'out_of_range')
  );
}

/** Whether a clause of nothing but `terms` is a name, beside clauses that are not understood. */
function isDistinct(
  scene: Scene,
  terms: readonly Piece[],
  clause: Clause,
  stances: readonly Stance[],
): boolean {
  const isFirst = stances.find(({ kind }) => kind !== 'harmless' && kind !== 'denial')?.clause === clause;
  if (unknownIn(scene, scene.pieces).length === 0) return true;
  if (terms.some((term) => is(term, 'position', 'fact')))
    return (
      isFirst &&
      terms.every((term) => isBareNumber(term) || phraseOf(term, 'position')?.slots.number !== undefined)
    );
  return terms.some((term) => !isEveryday(scene, term) || (isFirst && isWholeLabel(term)));
}

function mentionsWithin(scene: Scene, clause: Clause): Mention[] {
  const candidates = termsIn(clause.pieces);
  const unknown = unknownIn(scene, clause.pieces);
  const runs = runsOf(clause.pieces, candidates);
  const labelWords = candidates.filter((term) => term.hits.length > 0 && !is(term, 'position', 'fact'));

  const mentions = runs.flatMap((run): Mention[] => {
    const terms = run.filter((piece) => candidates.includes(piece));
    const wholes = terms.filter(isWholeLabel).filter((term) => !is(term, 'position'));
    if (wholes.length === 0 && terms.every((term) => labelWords.includes(term))) return [];
    const whole = resolve(scene, { terms, others: run.filter((piece) => !terms.includes(piece)) });
    const fit =
      whole?.kind === 'these' || wholes.length === 0 ? whole : resolve(scene, { terms: wholes, others: [] });
    if (!fit) return [];
    const isPlain =
      wholes.length > 0
        ? wholes.some((term) => !isEveryday(scene, term)) || unknown.length === 0
        : isPlainPlace(scene, run, terms, clause);
    const isWorthAsking = wholes.length > 0 || run.some((piece) => is(piece, 'article'));
    return isPlain || isWorthAsking ? [{ fit, clause, strength: isPlain ? 'plain' : 'faint' }] : [];
  });
  if (mentions.some(({ strength }) => strength === 'plain') || labelWords.length === 0) return mentions;

  // Words from all over the clause count together: "how do I make a blanket?"
  const partial = labelWords.filter((term) => !isWholeLabel(term));
  const fit = partial.length > 0 ? resolve(scene, { terms: partial, others: [] }) : undefined;
  if (!fit) return mentions;
  const distinctive = partial.filter((term) => !isEveryday(scene, term));
  const isName = distinctive.some((term) => isCapitalised(scene, term) && isNamedIn(term));
  const outweighs = distinctive.length >= Math.max(1, unknownIn(scene, scene.pieces).length);
  const isPlain = fit.kind === 'these' && (outweighs || isName) && !isDescription(scene);
  return [...mentions, { fit, clause, strength: isPlain ? 'plain' : 'faint' }];
}

const isNamedIn = ({ hits }: Piece): boolean => hits.some(({ as }) => as === 'words');

/** The stretches of terms, with the articles and nouns around them. Each has at most one whole label. */
function runsOf(pieces: readonly Piece[], terms: readonly Piece[]): Piece[][] {
  const runs: Piece[][] = [[]];
  for (const piece of pieces) {
    const run = runs.at(-1) ?? [];
    const isTerm = terms.includes(piece);
    const startsAnother = isTerm
      ? isWholeLabel(piece) && run.some(isWholeLabel)
      : is(piece, 'article', 'indefinite') &&
        run.some((each) => terms.includes(each)) &&
        piece !== pieces.at(-1);
    if (!isTerm && !isNoun(piece) && !is(piece, 'article', 'indefinite')) runs.push([]);
    else if (startsAnother) runs.push([piece]);
    else run.push(piece);
  }
  return runs.filter((run) => run.some((piece) => terms.includes(piece)));
}

/** Among more, "the 3rd" is likelier to be a date than a place. */
const MAX_UNKNOWN_BESIDE_A_PLACE = 2;

/** "The second one" and "option 2" are places on a list. "The second of May" and "my last flight" are not. */
function isPlainPlace(scene: Scene, run: readonly Piece[], terms: readonly Piece[], clause: Clause): boolean {
  const unknown = unknownIn(scene, clause.pieces);
  if (run.some((piece) => is(piece, 'indefinite') && !is(piece, 'article'))) return false;
  if (unknown.length === 0 && !run.some((piece) => is(piece, 'thing'))) return true;
  if (terms.some((term) => phraseOf(term, 'position')?.slots.sure === 1)) return true;
  if (terms.every(isBareNumber)) return false;
  if (run.some((piece) => !terms.includes(piece) && (is(piece, 'noun') || piece.nouns.length > 0)))
    return true;

  const next = clause.pieces.find(({ from }) => from === spanOf(run).to);
  const isValue = terms.some(
    (term) =>
      !is(term, 'position') &&
      is(term, 'fact') &&
      phraseOf(term, 'fact')?.slots.least === undefined &&
      phraseOf(term, 'fact')?.slots.most === undefined,
  );
  const endsThere =
    !next ||
    is(next, 'chosen') ||
    (isUnknown(next) && !unknown.includes(next)) ||
    scene.text.cues.some(({ kind, from }) => kind === 'objection' && from === next.from);
  return (
    run.some((piece) => is(piece, 'article')) &&
    (isValue ||
      (endsThere && unknown.length <= MAX_UNKNOWN_BESIDE_A_PLACE && !run.some((piece) => is(piece, 'thing'))))
  );
}

/** A word that turns up in any sentence, unless a capital letter makes it a name: "after", "little". */
function isEveryday(scene: Scene, term: Piece): boolean {
  const { cues, isPlain, tokens } = scene.text;
  const isCommon = (at: number): boolean =>
    isPlain[at] === true ||
    tokens[at]?.type === 'number' ||
    [...cues.filter(({ kind }) => kind === 'everyday'), ...term.phrases].some((cue) =>
      contains(cue, { from: at, to: at + 1 }),
    );
  if (isWholeLabel(term) && term.to - term.from > 1 && tokens[term.from]?.type === 'word') return false;
  return (
    tokens.slice(term.from, term.to).every((_, offset) => isCommon(term.from + offset)) &&
    !(isWholeLabel(term) && isCapitalised(scene, term))
  );
}

function isCapitalised({ text }: Scene, { from }: Piece): boolean {
  const [before, token] = [text.tokens[from - 1], text.tokens[from]];
  const startsSentence = !before || before.key === '.' || before.key === '?';
  return !startsSentence && /^\p{Lu}\p{Ll}/u.test(text.source.slice(token?.from, token?.to));
}
