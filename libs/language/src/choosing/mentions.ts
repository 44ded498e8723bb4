import type { Clause } from '../reading/clauses.js';
import { is, isWholeLabel, type Piece } from '../reading/pieces.js';
import { unknownIn, type Scene } from '../reading/scene.js';
import { isDescription } from '../reading/topic.js';
import type { Fit } from './fit.js';
import { isCapitalised, isEveryday, isPlainPlace, standsAsAName } from './prominence.js';
import { resolve } from './resolve.js';
import type { Stance } from './stance.js';
import { isBareNumber, isNoun, mayBeAPronoun, termsIn } from './terms.js';

export interface Mention {
  readonly fit: Fit;
  /** A clause of its own, plainly a name within another, or words that may just occur there. */
  readonly prominence: 'clause' | 'plain' | 'faint';
}

/** Where a message refers to options, whatever it says of them. */
export function mentionsIn(scene: Scene, stances: readonly Stance[]): Mention[] {
  const isUnderstood = stances.every(({ kind }) => kind !== 'other');
  const first = stances.find(({ kind }) => kind !== 'harmless' && kind !== 'denial');
  const mentions = stances.flatMap((stance): Mention[] => {
    if (stance.kind === 'other') return mentionsWithin(scene, stance.clause);
    if (stance.kind !== 'naming') return [];
    const { fit, clause, terms } = stance;
    const isFramed = clause.pieces.length > terms.length && !terms.every(mayBeAPronoun);
    const isName = isUnderstood || isFramed || standsAsAName(scene, terms, stance === first);
    return [{ fit, prominence: isName ? 'clause' : 'faint' }];
  });
  const hasPositions = !countsSomethingElse(scene, stances) && !countsDays(scene);
  return mentions.filter(({ fit }) => fit.indices.length > 0 && (hasPositions || fit.via !== 'position'));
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

/** In "from Monday until the 3rd", the 3rd is a day too. */
function countsDays({ pieces }: Scene): boolean {
  const has = (piece: Piece, ...slots: string[]): boolean =>
    piece.phrases.some((phrase) => phrase.kind === 'fact' && slots.some((slot) => slot in phrase.slots));
  const isSure = (piece: Piece, at: number): boolean =>
    !has(piece, 'day') || is(pieces[at + 1], 'noun', 'thing');
  return (
    pieces.some((piece) => has(piece, 'inDays', 'weekday', 'month')) &&
    !pieces.some((piece, at) => is(piece, 'position') && isSure(piece, at))
  );
}

/** In a clause that has words which are not accounted for. */
function mentionsWithin(scene: Scene, clause: Clause): Mention[] {
  const terms = termsIn(clause.pieces);
  const mentions = runsOf(clause.pieces, terms).flatMap((run) => mentionBy(scene, run, terms, clause) ?? []);
  if (mentions.some(({ prominence }) => prominence === 'plain')) return mentions;
  const scattered = terms.filter((term) => isLabelWord(term) && !isWholeLabel(term));
  const byWords = scattered.length > 0 ? mentionByWords(scene, scattered) : undefined;
  return byWords ? [...mentions, byWords] : mentions;
}

const isLabelWord = (term: Piece): boolean => term.hits.length > 0 && !is(term, 'position', 'fact');

/** By a whole label, a position or a fact. */
function mentionBy(
  scene: Scene,
  run: readonly Piece[],
  all: readonly Piece[],
  clause: Clause,
): Mention | undefined {
  const terms = run.filter((piece) => all.includes(piece));
  const labels = terms.filter((term) => isWholeLabel(term) && !is(term, 'position'));
  if (labels.length === 0 && terms.every(isLabelWord)) return undefined;
  const fit = resolve(scene, { terms, others: run.filter((piece) => !terms.includes(piece)) });

  if (labels.length > 0) {
    const byLabel = fit?.kind === 'these' ? fit : resolve(scene, { terms: labels, others: [] });
    const isPlain =
      labels.some((term) => !isEveryday(scene, term)) || unknownIn(scene, clause.pieces).length === 0;
    return byLabel && { fit: byLabel, prominence: isPlain ? 'plain' : 'faint' };
  }
  if (!fit || run.every((piece) => measuresAThing(piece, clause))) return undefined;
  if (isPlainPlace(scene, run, terms, clause)) return { fit, prominence: 'plain' };
  return run.some((piece) => is(piece, 'article')) ? { fit, prominence: 'faint' } : undefined;
}

/** The 2 of "a table for 2". */
function measuresAThing(piece: Piece, { pieces }: Clause): boolean {
  const at = pieces.indexOf(piece);
  return isBareNumber(piece) && is(pieces[at - 1], 'linking') && is(pieces[at - 2], 'thing');
}

/** Words from all over a clause count together: "how do I make a blanket?" */
function mentionByWords(scene: Scene, terms: readonly Piece[]): Mention | undefined {
  const fit = resolve(scene, { terms, others: [] });
  if (!fit) return undefined;
  const distinctive = terms.filter((term) => !isEveryday(scene, term));
  const isName = distinctive.some(
    (term) => isCapitalised(scene, term) && term.hits.some(({ as }) => as === 'words'),
  );
  const outweighs = distinctive.length >= Math.max(1, unknownIn(scene, scene.pieces).length);
  const isPlain = fit.kind === 'these' && (outweighs || isName) && !isDescription(scene);
  return { fit, prominence: isPlain ? 'plain' : 'faint' };
}

/** The stretches of terms, with the articles and nouns around them. Each has at most one whole label. */
function runsOf(pieces: readonly Piece[], terms: readonly Piece[]): Piece[][] {
  const isTerm = (piece: Piece): boolean => terms.includes(piece);
  const runs: Piece[][] = [[]];
  for (const piece of pieces) {
    const run = runs.at(-1) ?? [];
    const isArticle = is(piece, 'article', 'indefinite');
    const startsAnother = isTerm(piece)
      ? isWholeLabel(piece) && run.some(isWholeLabel)
      : isArticle && run.some(isTerm) && piece !== pieces.at(-1);
    if (!isTerm(piece) && !isNoun(piece) && !isArticle) runs.push([]);
    else if (startsAnother) runs.push([piece]);
    else run.push(piece);
  }
  return runs.filter((run) => run.some(isTerm));
}
