import { optionsIn } from '../labels/find-labels.js';
import type { NamedList } from '../message.js';
import { isNoun } from '../choosing/terms.js';
import type { Span } from '../pack/phrases.js';
import { is, isHarmless, isWholeLabel, phraseOf, spanOf, type Piece } from '../reading/pieces.js';
import { cuesIn, type Scene } from '../reading/scene.js';
import { numberIn } from '../reading/slots.js';
import { common, NONE } from '../sets.js';

/** A request to see the list again, which ends at `to`. */
export interface ReturnCue {
  /** "back to the previous list" */
  readonly isToEarlier: boolean;
  readonly to: number;
  /** Something is said after it. */
  readonly goesOn: boolean;
}

/** "back to the options", "go back and pick the second", "back to the flights" */
export function returnCueIn(scene: Scene): ReturnCue | undefined {
  const isPreface = (piece: Piece): boolean =>
    isHarmless(piece) || is(piece, 'no', 'wrong', 'choosing', 'correcting', 'hesitation', 'then');
  const clause = scene.clauses.find(({ pieces }) => pieces.some((piece) => is(piece, 'return', 'returnTo')));
  const cue = clause?.pieces.find((piece) => is(piece, 'return', 'returnTo'));
  if (!clause || !cue || !scene.pieces.every((piece) => piece.from >= clause.from || isPreface(piece)))
    return undefined;
  if (cuesIn(scene, clause, 'objection').length > 0) return undefined;

  const [before, after] = [
    clause.pieces.filter(({ to }) => to <= cue.from),
    clause.pieces.filter(({ from }) => from >= cue.to),
  ];
  const names = [
    ...before.filter((piece) => !isPreface(piece)),
    ...after.filter((piece) => !isHarmless(piece) && !is(piece, 'chosen')),
  ];
  const endingAt = (to: number): ReturnCue => {
    const next = scene.pieces.find(
      (piece) => piece.from >= to && !isHarmless(piece) && !is(piece, 'and', 'then'),
    );
    return {
      isToEarlier: cue.phrases.some(({ slots }) => slots.back === 1),
      to: scene.clauses.find((each) => next && each.to > next.from && each.from >= to)?.from ?? to,
      goesOn: next !== undefined,
    };
  };

  if (names.length === 0) return is(cue, 'return') ? endingAt(clause.to) : undefined;
  const namesTheList = (piece: Piece): boolean =>
    (piece.hits.length > 0 || piece.nouns.length > 0) && !is(piece, 'position');
  const isName =
    names.some(namesTheList) &&
    names.every((piece) => namesTheList(piece) || is(piece, 'article', 'indefinite', 'noun'));
  if (is(cue, 'returnTo') && isName) return endingAt(clause.to);
  // "Back to the second one", but not "back pain".
  return before.every(isPreface) && after.some((piece) => is(piece, 'position'))
    ? endingAt(cue.to)
    : undefined;
}

/** The words of a message that say which list it means. `scene` has the widgets as its options. */
export function listNamedIn(scene: Scene): (Span & Pick<NamedList, 'list'>) | undefined {
  const { pieces } = scene;
  for (const [at, piece] of pieces.entries()) {
    const { from, to } = piece;
    const name = is(piece, 'inList')
      ? (widgetName(pieces.slice(at + 1)) ?? widgetName(pieces.slice(0, at).reverse(), scene))
      : undefined;
    if (name) {
      const span = spanOf([piece, ...name.pieces].sort((one, other) => one.from - other.from));
      return { ...span, list: { kind: 'widget', indices: name.indices } };
    }
    if (is(piece, 'inChat')) return { from, to, list: { kind: 'chat' } };
    const slots = phraseOf(piece, 'inEarlierList')?.slots;
    if (slots)
      return {
        from,
        to,
        list: { kind: 'earlier', back: numberIn(slots, 'back') ?? 1, place: numberIn(slots, 'place') },
      };
  }
  return undefined;
}

/** The name that `pieces` start with. Only in a script without spaces does it come before its "in", and `scene` is given. */
function widgetName(
  pieces: readonly Piece[],
  scene?: Scene,
): { pieces: Piece[]; indices: readonly number[] } | undefined {
  if (scene && !scene.text.tokens.some(({ type }) => type === 'character')) return undefined;
  const isWord = (piece: Piece): boolean =>
    isWholeLabel(piece) || (piece.hits.length > 0 && !is(piece, 'position'));
  const start = pieces.findIndex((piece) => isWord(piece) || !is(piece, 'article', 'indefinite'));
  const length = pieces
    .slice(start)
    .findIndex((piece, at) => !isWord(piece) && !(at > 0 && isNoun(piece) && !is(piece, 'position')));
  const own = pieces.slice(0, length < 0 ? undefined : start + length);
  const words = own.filter(isWord);
  const whole = words.find(isWholeLabel);
  const sets = whole ? [optionsIn(whole.hits, 'whole')] : words.map(({ hits }) => optionsIn(hits, 'words'));
  const indices = common(sets[0] ?? NONE, ...sets);
  return start >= 0 && indices.length > 0 ? { pieces: own, indices } : undefined;
}
