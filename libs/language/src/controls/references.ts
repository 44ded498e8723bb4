import type { Reference } from '../message.js';
import { is, isHarmless, type Piece } from '../reading/pieces.js';
import { hasReservation, isQuestion } from '../reading/rest.js';
import { wholeOf, type Scene } from '../reading/scene.js';
import { isDescription } from '../reading/topic.js';
import { verbOf, type Verb } from '../reading/verbs.js';

const isSaid = (piece: Piece): boolean =>
  is(piece, 'verb', 'it', 'again') || (!isHarmless(piece) && !is(piece, 'choosing', 'chosen'));

/** The verb that a message starts with, or in some languages ends with. */
export function leadingVerb(scene: Scene): Verb | undefined {
  const said = scene.pieces.filter(isSaid).filter((piece) => !is(piece, 'again'));
  const last = scene.text.language.verbsComeLast ? said.at(-1) : undefined;
  const piece = [said[0], last].find((each) => is(each, 'verb'));
  return piece && verbOf(scene, piece);
}

/** "open it", "do that again", "open the one with the charts again" */
export function referenceIn(scene: Scene): Reference | undefined {
  const said = scene.pieces.filter(isSaid);
  const isAgain = said.some((piece) => is(piece, 'again'));
  const isIt = said.some((piece) => is(piece, 'it'));
  if ((!isIt && !isAgain) || scene.clauses.some((clause) => isQuestion(scene, clause))) return undefined;

  const verbs = said.filter((piece) => is(piece, 'verb'));
  const isAccounted = verbs.length < 2 && said.every((piece) => is(piece, 'verb', 'it', 'again'));
  const isDescribed =
    !isAccounted && isAgain && isDescription(scene) && !hasReservation(scene, wholeOf(scene));
  if (!isAccounted && !isDescribed) return undefined;
  const verb = isDescribed ? leadingVerb(scene) : verbs[0] && verbOf(scene, verbs[0]);
  const kind = isAccounted && isIt && (verb ?? !isAgain) ? 'it' : 'again';
  return { kind, verb: verb?.name, verbAsTyped: verb?.asTyped, isDescribed };
}
