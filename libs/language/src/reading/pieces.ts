import type { Hit } from '../labels/find-labels.js';
import { AGREEMENTS, COURTESIES, type Kind } from '../pack/kinds.js';
import type { Phrase, Span } from '../pack/phrases.js';
import type { Token } from '../text/tokens.js';

/** A word that says what a list's options are: its `noun`, or one that its context only suggests. */
export interface ListNoun extends Span {
  readonly isGiven: boolean;
}

/** A stretch of a message, with all that it could mean. With no meaning, it is a pause or an unknown word. */
export interface Piece extends Span {
  readonly phrases: Phrase[];
  readonly hits: Hit[];
  readonly nouns: ListNoun[];
  /** `,` or `.` or `?` */
  readonly pause: string | undefined;
}

/** A whole label beats a phrase of the same length, and any number of either beat one unknown word. */
const COST = { wholeLabel: 9, known: 10, unknown: 10_000 };

/** Cuts a message into the fewest pieces that leave the fewest words unaccounted for. */
export function piecesOf(
  tokens: readonly Token[],
  phrases: readonly Phrase[],
  hits: readonly Hit[] = [],
  nouns: readonly ListNoun[] = [],
): Piece[] {
  const candidates = tokens.map(({ type, key }, from) => [
    newPiece(from, from + 1, type === 'pause' ? key : undefined),
  ]);
  const pieceAt = ({ from, to }: Span): Piece => {
    const starting = candidates[from] ?? [];
    for (const piece of starting) if (piece.to === to) return piece;
    const piece = newPiece(from, to);
    starting.push(piece);
    return piece;
  };
  for (const phrase of phrases) pieceAt(phrase).phrases.push(phrase);
  for (const hit of hits) pieceAt(hit).hits.push(hit);
  for (const noun of nouns) pieceAt(noun).nouns.push(noun);

  // The cheapest way from each token to the end. Of equals, the one that starts with the longest piece.
  const costs = tokens.map(() => Infinity);
  const firsts = candidates.map((starting) => starting[0]);
  for (let from = tokens.length - 1; from >= 0; from--) {
    for (const piece of candidates[from] ?? []) {
      const cost = costOf(piece) + (costs[piece.to] ?? 0);
      const least = costs[from] ?? Infinity;
      if (cost > least || (cost === least && piece.to <= (firsts[from]?.to ?? 0))) continue;
      costs[from] = cost;
      firsts[from] = piece;
    }
  }
  const pieces: Piece[] = [];
  for (let piece = firsts[0]; piece; piece = firsts[piece.to]) pieces.push(piece);
  return pieces;
}

function newPiece(from: number, to: number, pause?: string): Piece {
  return { from, to, phrases: [], hits: [], nouns: [], pause };
}

function costOf(piece: Piece): number {
  if (isUnknown(piece)) return COST.unknown;
  return isWholeLabel(piece) ? COST.wholeLabel : COST.known;
}

export function isUnknown({ phrases, hits, nouns, pause }: Piece): boolean {
  return phrases.length + hits.length + nouns.length === 0 && !pause;
}

export function is(piece: Piece | undefined, ...kinds: readonly Kind[]): boolean {
  return piece !== undefined && piece.phrases.some(({ kind }) => kinds.includes(kind));
}

export const phraseOf = ({ phrases }: Piece, kind: Kind): Phrase | undefined =>
  phrases.find((phrase) => phrase.kind === kind);

export const isWholeLabel = ({ hits }: Piece): boolean => hits.some(({ as }) => as === 'whole');

/** It adds nothing to what stands beside it: "please", "uh", a pause. */
export const isCourtesy = (piece: Piece): boolean => piece.pause !== undefined || is(piece, ...COURTESIES);

/** The same, or a word of agreement. */
export const isHarmless = (piece: Piece): boolean => isCourtesy(piece) || is(piece, ...AGREEMENTS);

export function spanOf(spans: readonly Span[]): Span {
  return { from: spans[0]?.from ?? 0, to: spans.at(-1)?.to ?? 0 };
}

/** "Yes, wait" and "the Ibis, hmm" have not made up their mind. */
export const trailsOff = (pieces: readonly Piece[]): boolean =>
  is(
    pieces.findLast((piece) => is(piece, 'hesitation') || !isCourtesy(piece)),
    'hesitation',
  );
