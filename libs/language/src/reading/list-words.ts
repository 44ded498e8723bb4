import { stemsIn } from '../labels/label-index.js';
import type { Span } from '../pack/phrases.js';
import type { Text } from './text.js';

const MAX_NOUN_TOKENS = 6;

/** Where a word of `texts` stands, in the singular or the plural. */
export function wordsFrom({ tokens, language, isPlain }: Text, texts: readonly string[]): Span[] {
  if (texts.length === 0) return [];
  const stems = new Set(texts.flatMap((text) => stemsIn(language, text)));
  const spans: Span[] = [];
  for (const [from, { type, key }] of tokens.entries()) {
    if (type === 'word' && !isPlain[from] && stems.has(language.stemOf(key)))
      spans.push({ from, to: from + 1 });
    for (
      let to = from + 1, word = '';
      tokens[to - 1]?.type === 'character' && to <= from + MAX_NOUN_TOKENS;
      to++
    ) {
      word += tokens[to - 1]?.key ?? '';
      if (stems.has(language.stemOf(word)) && isPlain.slice(from, to).includes(false))
        spans.push({ from, to });
    }
  }
  return spans;
}
