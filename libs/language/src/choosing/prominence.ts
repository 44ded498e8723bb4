import { contains } from '../pack/phrases.js';
import type { Clause } from '../reading/clauses.js';
import { is, isUnknown, isWholeLabel, phraseOf, spanOf, type Piece } from '../reading/pieces.js';
import { unknownIn, type Scene } from '../reading/scene.js';
import { isRanking } from './by-fact.js';
import { isBareNumber, mayBeAPronoun } from './terms.js';

/** Whether words stand out as the name of an option, in a message that is not wholly understood. */

/** Among more, "the 3rd" is likelier to be a date than a place. */
const MAX_UNKNOWN_BESIDE_A_PLACE = 2;

/** "The second one" and "option 2" are places on a list. "The second of May" and "my last flight" are not. */
export function isPlainPlace(
  scene: Scene,
  run: readonly Piece[],
  terms: readonly Piece[],
  clause: Clause,
): boolean {
  const unknown = unknownIn(scene, terms.every(mayBeAPronoun) ? scene.pieces : clause.pieces);
  const hasThing = run.some((piece) => is(piece, 'thing'));
  const hasNoun = run.some(
    (piece) => !terms.includes(piece) && (is(piece, 'noun') || piece.nouns.length > 0),
  );

  if (run.some((piece) => is(piece, 'indefinite') && !is(piece, 'article'))) return false;
  if (unknown.length === 0 && !hasThing) return true;
  if (terms.some((term) => phraseOf(term, 'position')?.slots.sure === 1)) return true;
  if (terms.every(isBareNumber)) return false;
  if (hasNoun) return true;
  if (!run.some((piece) => is(piece, 'article'))) return false;
  // "the 9:15"
  if (terms.some((term) => is(term, 'fact') && !is(term, 'position') && !isRanking(term))) return true;

  const next = clause.pieces.find(({ from }) => from === spanOf(run).to);
  return (
    !hasThing && unknown.length <= MAX_UNKNOWN_BESIDE_A_PLACE && (!next || endsAName(scene, next, unknown))
  );
}

function endsAName({ text }: Scene, next: Piece, unknown: readonly Piece[]): boolean {
  const isCue = isUnknown(next) && !unknown.includes(next);
  return (
    isCue ||
    is(next, 'chosen') ||
    text.cues.some(({ kind, from }) => kind === 'objection' && from === next.from)
  );
}

/** For a clause of nothing but `terms`: "Ibis, window side", but not "first, set a timer". */
export function standsAsAName(scene: Scene, terms: readonly Piece[], isFirstClause: boolean): boolean {
  if (unknownIn(scene, scene.pieces).length === 0) return true;
  const isNumbered = (term: Piece): boolean => phraseOf(term, 'position')?.slots.number !== undefined;
  if (terms.some((term) => is(term, 'position', 'fact'))) return isFirstClause && terms.every(isNumbered);
  return terms.some((term) => !isEveryday(scene, term) || (isFirstClause && isWholeLabel(term)));
}

/** A word that turns up in any sentence, unless a capital letter makes it a name: "after", "little". */
export function isEveryday(scene: Scene, term: Piece): boolean {
  const { cues, isPlain, tokens } = scene.text;
  const hasSeveralWords = term.to - term.from > 1 && tokens[term.from]?.type === 'word';
  if (isWholeLabel(term) && (hasSeveralWords || isCapitalised(scene, term))) return false;

  const known = [...cues.filter(({ kind }) => kind === 'everyday'), ...term.phrases];
  return tokens.slice(term.from, term.to).every(({ type }, offset) => {
    const at = term.from + offset;
    return (
      isPlain[at] === true ||
      type === 'number' ||
      known.some((each) => contains(each, { from: at, to: at + 1 }))
    );
  });
}

export function isCapitalised({ text }: Scene, { from }: Piece): boolean {
  const [before, token] = [text.tokens[from - 1], text.tokens[from]];
  const startsSentence = !before || before.key === '.' || before.key === '?';
  return !startsSentence && /^\p{Lu}\p{Ll}/u.test(text.source.slice(token?.from, token?.to));
}
