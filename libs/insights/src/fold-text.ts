const ACCENTS = /[\u0300-\u036f]/g;
const GAPS = /[\s\p{Cc}]+/gu;
const NOT_ASCII = /[^\0-\x7f]/;
/** Letters that Unicode does not take apart, although people type them plainly. */
const PLAIN: Readonly<Record<string, string>> = {
  ς: 'σ',
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  œ: 'oe',
  æ: 'ae',
};
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

const APOSTROPHES = /['’‘ʼ`´]/g;
/** Unicode's punctuation, less the signs that are part of a name or an amount: "C#" is not "C". */
const PUNCTUATION = /(?![#%&@*])[\p{P}\p{Cs}]/gu;
const PHRASE_LENGTH = 100;

/** Text less its case, accents and spacing: "Café  CRÈME" is "cafe creme". */
export function foldText(text: string): string {
  const plain = NOT_ASCII.test(text)
    ? text
        .normalize('NFKD')
        .replace(ACCENTS, '')
        .normalize('NFC')
        .toLowerCase()
        .replace(UNPLAIN, (letter) => PLAIN[letter] ?? letter)
    : text.toLowerCase();
  return plain.replace(GAPS, ' ').trim();
}

/** Text as a search sees it: "Don’t e-mail, Zoë!" is "dont email zoe". */
export const searchableText = (text: string): string =>
  foldText(text.replace(APOSTROPHES, '')).replace(PUNCTUATION, '');

/** What a search looks for: each word as the parts between its punctuation. That within a number parts nothing. */
export function searchWords(query: string): string[][] {
  const words = foldText(query.replace(APOSTROPHES, '')).replace(/(?<=\d)\p{P}(?=\d)/gu, searchableText);
  return [...new Set(words.split(' '))]
    .map((word) => word.split(PUNCTUATION).filter(Boolean))
    .filter((parts) => parts.length > 0);
}

/** What makes messages the same message: "That one?" is "that one", but "???" is not "!". */
export function phraseOf(text: string): string {
  const folded = foldText(text);
  let end = folded.length;
  while (end > 0 && ' .!?。'.includes(folded.charAt(end - 1))) end--;
  return folded.slice(0, Math.min(end || folded.length, PHRASE_LENGTH));
}
