/**
 * The regular expressions that cut a text up. They leave out spaces, quotation marks, apostrophes, and the
 * hyphens within words.
 */

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ーｰ`;
/** Letters and marks are what Unicode's other five categories leave. */
export const SPACED_LETTER = String.raw`[^\p{N}\p{P}\p{S}\p{Z}\p{C}${UNSPACED}]`;

/** Unicode's classes are slow to test. No script before the Arabic has digits of its own, or lacks spaces. */
export const ARABIC_OR_LATER = /[\u0600-\uffff]/;

/** Most Latin and Cyrillic letters, which are far quicker to test for. */
const COMMON_LETTER = '[a-zA-ZÀ-ÖØ-öø-ɏЀ-ҁ]';

/** The sign of "C#" or "A-" is part of the word. */
export const WORD = String.raw`(?:${COMMON_LETTER}+(?![\p{L}\p{M}+#-])|(?=\p{L})${SPACED_LETTER}+(?:(?:[+#]+|-)(?![\p{L}\p{N}+#-]))?)`;

/** French puts a narrow space between thousands, and Swiss German an apostrophe. */
export const THOUSANDS = String.raw`[\u00a0\u202f'’]`;
export const NUMBER = String.raw`(?:\d{4}-\d\d-\d\d|(?:\d{1,3}(?:${THOUSANDS}\d{3}(?!\d))+|\p{Nd}+)(?:[.,:/：]\p{Nd}+)*)`;

export const CHARACTER = String.raw`(?:[${UNSPACED}][\p{M}ﾞﾟ]*)`;

/** "2-4" and "-5" */
export const DASH = String.raw`(?:(?<=\p{Nd} ?)[-–~〜～](?= ?\p{Nd})|(?<!\S)[-−](?=\p{Nd}))`;

const PUNCTUATION = String.raw`.,;:!?¿¡…()[\]|—–·•\n。、，；：！？（）؟،`;
export const PAUSE = String.raw`\.{2,}|[${PUNCTUATION}]|(?<!\S)-+(?!\S)|-{2,}`;

/** Whatever is none of the others, so it is tried last. */
export const SYMBOL = String.raw`[^${PUNCTUATION}\s\p{M}\p{Cf}\p{Emoji_Modifier}\p{Quotation_Mark}_\x60´‐‑・-]`;
