import { CONTROLS } from '../pack/kinds.js';
import { contains, type Span } from '../pack/phrases.js';
import { joinedBy, startsSentence, type Clause } from './clauses.js';
import { is, isHarmless, isWholeLabel, spanOf } from './pieces.js';
import { cuesIn, type Scene } from './scene.js';
import { typedFrom } from './text.js';

/**
 * The words of `clauses`, if they are a further request or question that leaves what went before standing.
 * A connective must join them on, or a new sentence must, after something that `wasPutAsAChoice`.
 */
export function restOf(
  scene: Scene,
  clauses: readonly Clause[],
  wasPutAsAChoice: boolean,
): string | undefined {
  const start = clauses.findIndex(({ pieces }) => !pieces.every(isHarmless));
  const [lead, first] = [clauses.slice(0, start + 1), clauses[start]];
  if (!first) return undefined;
  const isJoined =
    lead.some((clause) => joinedBy(clause, 'and', 'then')) || (wasPutAsAChoice && lead.some(startsSentence));

  const sentences = clauses.slice(start).filter((clause) => clause === first || startsSentence(clause));
  const areRequests = sentences.every(
    (clause) => clause.pieces.every(isHarmless) || asksForSomething(scene, clause),
  );
  const span = { from: lead[0]?.joint[0]?.from ?? first.from, to: spanOf(clauses).to };
  const takesBack = hasReservation(scene, span) || cuesIn(scene, span, 'searching', 'lacking').length > 0;
  return isJoined && areRequests && !takesBack ? typedFrom(scene.text, first.from) : undefined;
}

export function asksForSomething({ text }: Scene, clause: Clause): boolean {
  if (
    clause.isQuestion ||
    is(
      clause.pieces.find((piece) => !isHarmless(piece)),
      'verb',
    )
  )
    return true;
  return text.cues.some(
    (cue) => (cue.kind === 'request' || cue.kind === 'question') && contains(clause, cue),
  );
}

/** A negation, an objection, a condition or a second thought. */
export function hasReservation(scene: Scene, span: Span): boolean {
  const holdsBack = scene.pieces.some(
    (piece) =>
      contains(span, piece) &&
      is(piece, ...CONTROLS, 'refusing', 'refused', 'correcting', 'or') &&
      !isWholeLabel(piece),
  );
  return holdsBack || cuesIn(scene, span, 'objection').length > 0;
}

/** A question mark, unless it only makes a request polite, or the shape of a question. */
export function isQuestion(scene: Scene, clause: Clause): boolean {
  const isPolite = scene.text.cues.some((cue) => cue.kind === 'politeQuestion' && contains(clause, cue));
  return !isPolite && (clause.isQuestion || cuesIn(scene, clause, 'question').length > 0);
}
