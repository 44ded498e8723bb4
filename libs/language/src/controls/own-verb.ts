import { optionsIn } from '../labels/find-labels.js';
import { omitsNegation } from '../labels/reversals.js';
import { contains, type Phrase } from '../pack/phrases.js';
import { is, type Piece } from '../reading/pieces.js';
import type { Scene } from '../reading/scene.js';
import { textIn } from '../reading/slots.js';
import { verbOf } from '../reading/verbs.js';
import { without, type Indices } from '../sets.js';
import { joinedKey } from '../text/spelling.js';
import type { Token } from '../text/tokens.js';

/** Whether `piece` says what choosing these options does: the "cancel" of "yes, cancel it" at Cancel the order. */
export function isOwnVerb(scene: Scene, piece: Piece, indices: Indices): boolean {
  const { text, list } = scene;
  if (is(piece, 'verb') && list.verbs?.includes(verbOf(scene, piece).name)) return true;
  const options = indices.flatMap((at) => list.options[at] ?? []);
  if (is(piece, 'refusing', 'refused', 'no') || options.some((option) => omitsNegation(text, option)))
    return false;
  if (!is(piece, 'stop', 'stopChoosing', 'verb')) return startsEachLabel(scene, piece, indices);

  // The label may have another form of the verb: "sí, cancélalo" at Cancelar el pedido.
  const said = meaningsOf(
    text.phrases.filter((phrase) => contains(piece, phrase)),
    text.tokens,
  );
  return options.every(({ label }) => {
    const tokens = text.language.tokenize(label);
    return meaningsOf(text.language.findReversals(tokens), tokens).some((meaning) => said.includes(meaning));
  });
}

function meaningsOf(phrases: readonly Phrase[], tokens: readonly Token[]): string[] {
  return phrases
    .filter(({ kind }) => kind === 'verb')
    .map(({ from, to, slots }) => textIn(slots, 'verb') ?? joinedKey(tokens.slice(from, to)));
}

/** A label's first word is its verb, whether or not the pack knows it: "yes, purge it". */
function startsEachLabel({ text, index }: Scene, { from, hits }: Piece, indices: Indices): boolean {
  return (
    without(indices, optionsIn(hits, 'words', 'whole')).length === 0 &&
    indices.every((at) => index.spelt[at]?.startsWith(` ${text.tokens[from]?.key ?? ''} `))
  );
}
