import { verdictOn } from '../choosing/choose.js';
import type { Agreement } from '../message.js';
import { isDangling } from '../reading/clauses.js';
import { is, isHarmless, spanOf, trailsOff, type Piece } from '../reading/pieces.js';
import { restOf } from '../reading/rest.js';
import { cuesIn, type Scene } from '../reading/scene.js';
import { endsInEllipsis } from '../reading/text.js';
import { common, type Indices } from '../sets.js';
import { isOwnVerb } from './own-verb.js';

/** A yes is whole phrases of agreement, with courtesy, and with what `alsoAgrees`. */
export function agreementIn(
  scene: Scene,
  alsoAgrees: (piece: Piece) => boolean = () => false,
): Agreement | undefined {
  const { clauses } = scene;
  if (!scene.pieces.some((piece) => is(piece, 'yes', 'okay'))) return undefined;
  const end = clauses.findIndex(
    (clause) =>
      (isDangling(clause) && clause.pieces.length === 0) ||
      !clause.pieces.every((piece) => isHarmless(piece) || alsoAgrees(piece)) ||
      clause.joint.some((piece) => is(piece, 'or', 'correcting') && !isHarmless(piece)),
  );
  const [head, tail] = end < 0 ? [clauses, []] : [clauses.slice(0, end), clauses.slice(end)];
  const pieces = head.flatMap((clause) => clause.pieces);
  const holdsBack =
    head.some(({ isQuestion }) => isQuestion) ||
    cuesIn(scene, spanOf(head), 'objection', 'question').length > 0;
  if (holdsBack || !pieces.some((piece) => is(piece, 'yes', 'okay'))) return undefined;
  const isFirm = pieces.some((piece) => is(piece, 'yes'));
  // "Okay…" is still thinking.
  const wavers = trailsOff(scene.pieces) || (!isFirm && endsInEllipsis(scene.text));
  if (tail.length === 0) return wavers ? undefined : {};

  // "Okay. Set an alarm" only starts with a word that could have been a yes.
  const rest = isFirm ? restOf(scene, tail, true) : undefined;
  return rest === undefined ? undefined : { rest };
}

/** "Yes, cancel it" at Cancel the order, and "yes, the first one" if that is the one that we asked about. */
export function agreementTo(scene: Scene, indices: Indices): Agreement | undefined {
  const choice = verdictOn(scene).choice();
  const isSame =
    choice?.indices.length === indices.length && common(choice.indices, indices).length === indices.length;
  const opensWithYes = is(
    scene.pieces.find((piece) => !is(piece, 'courtesy')),
    'yes',
    'okay',
  );
  if (choice?.kind === 'pick') {
    const addsVerb = choice.verb !== undefined && !scene.list.verbs?.includes(choice.verb);
    const isAsked = choice.rest === undefined && scene.clauses.some(({ isQuestion }) => isQuestion);
    return isSame && opensWithYes && !addsVerb && !isAsked ? { rest: choice.rest } : undefined;
  }
  const ownVerbs = scene.pieces.filter((piece) => isOwnVerb(scene, piece, indices));
  if (choice && !isSame) return undefined;
  return agreementIn(
    scene,
    (piece) => ownVerbs.includes(piece) || (ownVerbs.length > 0 && is(piece, 'it', 'choosing', 'chosen')),
  );
}
