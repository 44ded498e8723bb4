import { choose } from '../choosing/choose.js';
import { optionsIn } from '../labels/find-labels.js';
import { omitsNegation } from '../labels/reversals.js';
import type { Agreement } from '../message.js';
import { contains } from '../pack/phrases.js';
import { isDangling } from '../reading/clauses.js';
import { is, isHarmless, spanOf, trailsOff, type Piece } from '../reading/pieces.js';
import { restOf } from '../reading/rest.js';
import { cuesIn, type Scene } from '../reading/scene.js';
import { endsInEllipsis } from '../reading/text.js';
import { verbOf } from '../reading/verbs.js';
import { common, type Indices } from '../sets.js';

/** A yes is whole phrases of agreement, with courtesy, and with what `alsoAgrees`. */
export function agreementIn(
  scene: Scene,
  alsoAgrees: (piece: Piece) => boolean = () => false,
): Agreement | undefined {
  const { clauses } = scene;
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
  const choice = choose(scene);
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

function isOwnVerb(scene: Scene, piece: Piece, indices: Indices): boolean {
  const { text, list, index } = scene;
  if (is(piece, 'verb') && list.verbs?.includes(verbOf(scene, piece).name)) return true;
  if (
    is(piece, 'refusing', 'refused', 'no') ||
    indices.some((at) => list.options[at] && omitsNegation(text, list.options[at]))
  )
    return false;

  const isOfAll = (options: Indices): boolean => indices.every((at) => options.includes(at));
  if (!is(piece, 'stop', 'stopChoosing', 'verb'))
    return (
      isOfAll(optionsIn(piece.hits, 'words', 'whole')) &&
      piece.from < piece.to &&
      startsLabel(scene, piece, indices)
    );
  // The label may have another form of the verb: "sí, cancélalo" at Cancelar el pedido.
  const meanings = text.phrases
    .filter((phrase) => phrase.kind === 'verb' && contains(piece, phrase))
    .map(
      ({ from, to, slots }) =>
        slots.verb ??
        text.tokens
          .slice(from, to)
          .map(({ key }) => key)
          .join(' '),
    );
  return indices.every((at) => {
    const tokens = text.language.tokenize(list.options[at]?.label ?? '');
    const own = text.language.findPhrases(tokens).filter(({ kind }) => kind === 'verb');
    return (
      index.spelt[at] !== undefined &&
      own.some(({ from, to, slots }) =>
        meanings.includes(
          slots.verb ??
            tokens
              .slice(from, to)
              .map(({ key }) => key)
              .join(' '),
        ),
      )
    );
  });
}

/** A label's first word is its verb, whether or not the pack knows it: "yes, purge it". */
function startsLabel({ text, index }: Scene, { from }: Piece, indices: Indices): boolean {
  return indices.every((at) => index.spelt[at]?.startsWith(` ${text.tokens[from]?.key ?? ''} `));
}
