import type { Language } from '../pack/language.js';
import type { Phrase } from '../pack/phrases.js';
import { remembered } from '../remembered.js';
import type { Token } from '../text/tokens.js';

interface HostVerb {
  readonly verb: string;
  readonly keys: readonly string[];
  /** What the pack calls it, so that the host's "reservar" is also "reserva" and "resérvame". */
  readonly meaning: string | number | undefined;
}

const hostVerbs = remembered((language: Language, verbs: readonly string[]): HostVerb[] =>
  verbs.map((verb) => {
    const tokens = language.tokenize(verb);
    const known = language
      .findPhrases(tokens)
      .find(({ kind, from, to }) => kind === 'verb' && to - from === tokens.length);
    return { verb, keys: tokens.map(({ key }) => key), meaning: known?.slots.verb ?? verb.toLowerCase() };
  }),
);

/** Where the host's verbs stand, as it spelt them. */
export function hostVerbsIn(
  tokens: readonly Token[],
  language: Language,
  verbs: readonly string[],
): Phrase[] {
  const phrases: Phrase[] = [];
  for (const { verb, keys } of hostVerbs(language, verbs)) {
    for (let from = 0; keys.length > 0 && from < tokens.length; from++) {
      if (keys.every((key, offset) => tokens[from + offset]?.key === key)) {
        phrases.push({ kind: 'verb', from, to: from + keys.length, slots: { verb } });
      }
    }
  }
  return phrases;
}

/** The one of `verbs` that means what the pack calls `meaning`. */
export function hostVerbFor(
  meaning: string,
  language: Language,
  verbs: readonly string[],
): string | undefined {
  const known = hostVerbs(language, verbs);
  return (known.find(({ verb }) => verb === meaning) ?? known.find((each) => each.meaning === meaning))?.verb;
}
