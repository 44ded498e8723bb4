import { CONTENT, type Kind } from '../pack/kinds.js';
import { is, isCourtesy, isWholeLabel, phraseOf, type Piece } from '../reading/pieces.js';
import type { Scene } from '../reading/scene.js';

/** Which of a clause's pieces say which option is meant. Many could be something else: "one", "book", "a". */
export function termsIn(pieces: readonly Piece[]): Piece[] {
  const firm = pieces.filter(isFirm);
  if (firm.length > 0)
    return pieces.filter((piece, at) => firm.includes(piece) || endsAName(piece, pieces[at - 1]));

  const labels = pieces.filter((piece) => isWholeLabel(piece) && !isCourtesy(piece));
  if (labels.length > 0) return labels;
  // "One" is a number, but "the one" and "a warm one" are not.
  const firstArticle = pieces.findIndex((piece) => is(piece, 'article', 'indefinite'));
  return pieces.filter((piece, at) => {
    if (is(piece, 'noun') && firstArticle >= 0 && firstArticle < at) return false;
    if (is(piece, 'position')) return true;
    if (
      is(piece, 'indefinite', 'article') &&
      at < pieces.length - 1 &&
      !pieces.slice(at + 1).every(isCourtesy)
    )
      return false;
    return (
      piece.hits.length > 0 && !piece.nouns.some(({ isGiven }) => isGiven) && !isVerbOfAnother(piece, pieces)
    );
  });
}

/** The kinds that a label's word gives way to, where something else names the option. */
const STRONGER: readonly Kind[] = [
  'verb',
  'noun',
  'thing',
  'article',
  'indefinite',
  'linking',
  'choosing',
  'chosen',
  'yes',
  'no',
];

function isFirm(piece: Piece): boolean {
  if (is(piece, 'position', 'fact')) return !is(piece, 'noun');
  if (piece.hits.length === 0) return false;
  if (isWholeLabel(piece)) return !is(piece, ...STRONGER) && !is(piece, 'courtesy', 'please');
  if (piece.nouns.some(({ isGiven }) => isGiven)) return false;
  return piece.phrases.every(
    ({ kind }) => !(CONTENT as readonly Kind[]).includes(kind) && !STRONGER.includes(kind),
  );
}

/** The "a" of "panel a". */
function endsAName(piece: Piece, before: Piece | undefined): boolean {
  if (!before || before.hits.length === 0 || isWholeLabel(before)) return false;
  return piece.hits.some(({ as }) => as === 'badge') && !is(piece, 'noun');
}

/** In "book it" and "book the hotel", "book" is no part of Book Club. Of "cancel order", only one word is the verb. */
function isVerbOfAnother(piece: Piece, pieces: readonly Piece[]): boolean {
  const isTheVerb = !isNoun(piece) || piece === pieces.find((each) => is(each, 'verb'));
  return (
    isTheVerb &&
    is(piece, 'verb') &&
    pieces.some((other) => other !== piece && (is(other, 'it') || other.hits.length > 0))
  );
}

export const isBareNumber = (piece: Piece): boolean => phraseOf(piece, 'position')?.slots.bare === 1;

/** "one", "option", "flight", or the list's own word for its options. */
export const isNoun = (piece: Piece): boolean => is(piece, 'noun', 'thing') || piece.nouns.length > 0;

/** The "one" of "she wants a latte, can you make one?" */
export const mayBeAPronoun = (piece: Piece): boolean => isBareNumber(piece) && is(piece, 'noun');

export const followsArticle = ({ pieces }: Scene, { from }: Piece): boolean =>
  pieces.some((piece) => piece.to === from && is(piece, 'article'));
