/** Whether a word starts with a digit: "2", "2nd", "4:30". */
export function isDigits(word: string): boolean {
  const first = word.charCodeAt(0);
  return first >= 0x30 && first <= 0x39;
}
