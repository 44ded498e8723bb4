import type { Message, Stop } from '../message.js';
import type { Kind } from '../pack/kinds.js';
import { contains } from '../pack/phrases.js';
import { joinedBy, type Clause } from '../reading/clauses.js';
import { is, isCourtesy, isHarmless, spanOf, type Piece } from '../reading/pieces.js';
import { asksForSomething } from '../reading/rest.js';
import type { Scene } from '../reading/scene.js';
import { typed } from '../reading/text.js';
import { isKeyboardMash } from '../text/keyboard.js';

/** Whether `pieces` are a phrase of that kind, and nothing else but courtesy and what is allowed `beside` it. */
export function amountTo(pieces: readonly Piece[], kind: Kind, ...beside: readonly Kind[]): boolean {
  return (
    pieces.some((piece) => is(piece, kind)) &&
    pieces.every((piece) => isCourtesy(piece) || is(piece, kind, ...beside))
  );
}

const BESIDE_A_STOP: readonly Kind[] = [
  'stop',
  'stopChoosing',
  'yes',
  'okay',
  'no',
  'hesitation',
  'correcting',
];

/** "cancel that please", "wait stop, wrong date" */
export function stopIn(scene: Scene): Stop | undefined {
  const { clauses, text } = scene;
  const stops = clauses.filter((clause) => isStop(scene, clause));
  if (stops.length === 0 || clauses.some((clause) => joinedBy(clause, 'or'))) return undefined;

  const pieces = stops
    .flatMap((clause) => clause.pieces)
    .filter((piece) => is(piece, 'stop', 'stopChoosing'));
  const others = clauses.filter(
    (clause) =>
      !stops.includes(clause) &&
      !clause.pieces.every((piece) => isHarmless(piece) || is(piece, ...BESIDE_A_STOP)),
  );
  // "Stop, no, keep going"
  if (others.some((clause) => amountTo(clause.pieces, 'keepChoosing', 'no'))) return undefined;
  const sides = [
    others.filter(({ to }) => to <= spanOf(stops).from),
    others.filter(({ to }) => to > spanOf(stops).from),
  ];
  const rest = sides
    .flatMap((side) => (side.length > 0 ? typed(text, withItsMark(scene, spanOf(side))) : []))
    .join(' ');
  return {
    isExplicit: pieces.some((piece) => is(piece, 'stopChoosing')),
    hasPronoun: text.phrases.some(
      (phrase) => phrase.kind === 'it' && pieces.some((piece) => contains(piece, phrase)),
    ),
    rest: rest || undefined,
    asksForMore: others.some((clause) => asksForSomething(scene, clause)),
  };
}

function isStop(scene: Scene, clause: Clause): boolean {
  const { pieces } = clause;
  const at = pieces.findIndex((piece) => is(piece, 'stop', 'stopChoosing'));
  if (at < 0) return false;
  // Where "no" also negates, "no pares" must not be "no, para".
  const isNegated = is(pieces[at - 1], 'refusing', 'no') || is(pieces[at + 1], 'refused', 'no');
  // "Can you stop?" asks for it, and "cancel?" about it.
  const isWondering =
    clause.isQuestion &&
    !scene.text.cues.some(
      (cue) => (cue.kind === 'question' || cue.kind === 'politeQuestion') && contains(clause, cue),
    );
  return (
    !isNegated && !isWondering && pieces.every((piece) => isHarmless(piece) || is(piece, ...BESIDE_A_STOP))
  );
}

function withItsMark(
  { text }: Scene,
  { from, to }: { from: number; to: number },
): { from: number; to: number } {
  return { from, to: text.tokens[to]?.key === '?' ? to + 1 : to };
}

/** A question mark turns "no" and "that one" into something else. */
export function repairIn({ pieces, clauses }: Scene): Message['repair'] {
  if (clauses.some(({ isQuestion: isAsked }) => isAsked)) return undefined;
  if (amountTo(pieces, 'other', 'no', 'wrong', 'correcting', 'choosing', 'chosen', 'okay', 'hesitation'))
    return 'other';
  if (amountTo(pieces, 'wrong', 'no', 'correcting', 'hesitation')) return 'wrong';
  return amountTo(pieces, 'no', 'correcting') ? 'no' : undefined;
}

/** "None of these, I want a train" turns the list down as "none of these" does. */
export function rejects({ clauses }: Scene): boolean {
  return clauses.some(({ pieces }) => amountTo(pieces, 'rejection', 'no', 'okay', 'choosing'));
}

export function isNoise({ pieces, text }: Scene): boolean {
  const isMeaningless = (piece: Piece): boolean => {
    const token = text.tokens[piece.from];
    if (piece.phrases.length > 0 || !token) return false;
    return (
      token.type === 'pause' ||
      (token.type === 'symbol' && !/\p{Extended_Pictographic}/u.test(token.key)) ||
      isKeyboardMash(token.key)
    );
  };
  return pieces.every(isMeaningless);
}
