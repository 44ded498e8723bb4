const ACCENTS = /[\u0300-\u036f]/g;
const GAPS = /[\s\p{Cc}]+/gu;
const NOT_ASCII = /[^\0-\x7f]/;

/** Text as a search sees it: "Café  CRÈME" is "cafe creme". Symbols stay, as "C#" is not "C++". */
export function foldText(text: string): string {
  const plain = NOT_ASCII.test(text)
    ? text.normalize('NFKD').replace(ACCENTS, '').normalize('NFC').toLowerCase().replaceAll('ς', 'σ')
    : text.toLowerCase();
  return plain.replace(GAPS, ' ').trim();
}
