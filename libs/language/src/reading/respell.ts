import { isTypoOf } from '../text/keyboard.js';
import { isUnknown } from './pieces.js';
import { sceneOf, unknownIn, type Scene } from './scene.js';
import { textOf } from './text.js';

const MAX_TOKENS = 12;
const MAX_TYPOS = 2;

/** The message with its typos mended, if that accounts for every word. A typo must have only one word that near. */
export function respelt(scene: Scene): Scene | undefined {
  const { text, index, list } = scene;
  const unknown = unknownIn(scene, scene.pieces);
  if (text.tokens.length > MAX_TOKENS || unknown.length === 0 || unknown.length > MAX_TYPOS) return undefined;

  const tokens = [...text.tokens];
  for (const { from } of unknown) {
    const token = tokens[from];
    if (token?.type !== 'word' || text.cues.some((cue) => cue.kind === 'everyday' && cue.from === from))
      return undefined;
    const near = new Set<string>();
    for (const word of text.language.ordinals) if (isTypoOf(token.key, word)) near.add(word);
    const stem = text.language.stemOf(token.key);
    for (const word of index.words.stemsFrom(stem.charAt(0))) if (isTypoOf(stem, word)) near.add(word);
    const [key, rival] = near;
    if (key === undefined || rival !== undefined) return undefined;
    tokens[from] = { ...token, key };
  }
  const mended = sceneOf(textOf(text.source, tokens, text.language, text), list);
  return mended.pieces.some(isUnknown) ? undefined : mended;
}
