const ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const MIN_LETTERS = 5;

/**
 * Whether `typed` is `word` with one slip of the fingers. The first and last letters must be there, and a wrong
 * letter must be the next key along, so "Iceland" is never "Ireland", nor "seconds" "second".
 */
export function isTypoOf(typed: string, word: string): boolean {
  if (Math.min(typed.length + 1, word.length) < MIN_LETTERS || typed.length < MIN_LETTERS) return false;
  if (typed[0] !== word[0] || Math.abs(typed.length - word.length) > 1) return false;

  let at = 1;
  while (at < word.length && typed[at] === word[at]) at++;
  const [mine, theirs] = [typed.slice(at), word.slice(at)];
  if (mine.length > theirs.length) return mine.slice(1) === theirs && (theirs !== '' || mine === word.at(-1));
  if (mine.length < theirs.length) return mine !== '' && theirs.slice(1) === mine;

  const [wrong, right] = [mine.charAt(0), theirs.charAt(0)];
  if (mine.slice(1) === theirs.slice(1)) return areNeighbours(wrong, right);
  return mine[1] === right && theirs[1] === wrong && mine.slice(2) === theirs.slice(2);
}

/** "asdfgh", "jjjj", "xkcdqw" */
export function isKeyboardMash(word: string): boolean {
  if (word.length < 4 || !/^[a-z]+$/.test(word)) return false;
  let idleSteps = 0;
  for (let at = 1; at < word.length; at++)
    if (word[at - 1] === word[at] || areNeighbours(word.charAt(at - 1), word.charAt(at))) idleSteps++;
  return idleSteps >= 0.8 * (word.length - 1) || !/[aeiouy]/.test(word);
}

function areNeighbours(one: string, other: string): boolean {
  return one !== other && ROWS.some((row) => row.includes(one + other) || row.includes(other + one));
}
