import { hostVerbFor } from './host-words.js';
import type { Piece } from './pieces.js';
import type { Scene } from './scene.js';
import { textIn } from './slots.js';
import { typed } from './text.js';

export interface Verb {
  /** As the host spelt it, if it is the host's. Else what the pack calls it, which is English in every language. */
  readonly name: string;
  /** It is a verb of the list or of a capability. */
  readonly isHosts: boolean;
  readonly asTyped: string;
}

export function verbOf({ text, list }: Scene, piece: Piece): Verb {
  const asTyped = typed(text, piece).toLowerCase();
  const meanings = piece.phrases.flatMap(({ kind, slots }) =>
    kind === 'verb' ? (textIn(slots, 'verb') ?? asTyped) : [],
  );
  const [hosts] = [list.verbs ?? [], text.verbs].flatMap((verbs) =>
    verbs.length > 0 ? meanings.flatMap((meaning) => hostVerbFor(meaning, text.language, verbs) ?? []) : [],
  );
  return { name: hosts ?? meanings[0] ?? asTyped, isHosts: hosts !== undefined, asTyped };
}
