import { learn, spellingsOf } from './lexicon.js';

type Words = ReadonlySet<string>;

/** What one pattern can tell apart. The words that are in just the same of its sets are one letter to it. */
export class Alphabet {
  /** By the number of a word. Letters count from 1, and 0 is one that is not worked out yet. */
  private letters = new Uint16Array(0);
  private readonly names = [''];
  private readonly holders: ReadonlySet<Words>[] = [new Set()];

  constructor(private readonly sets: readonly Words[]) {
    for (const words of sets) words.forEach(learn);
  }

  letterOf(word: number): number {
    const letter = word < this.letters.length ? (this.letters[word] ?? 0) : 0;
    return letter === 0 ? this.classify(word) : letter;
  }

  setsWith(letter: number): ReadonlySet<Words> {
    return this.holders[letter] ?? new Set();
  }

  private classify(word: number): number {
    const spellings = spellingsOf(word);
    const holders = this.sets.filter((words) => spellings.some((spelling) => words.has(spelling)));
    const name = String(holders.map((words) => this.sets.indexOf(words)));
    let letter = this.names.indexOf(name, 1);
    if (letter < 0) {
      letter = this.names.push(name) - 1;
      this.holders.push(new Set(holders));
    }
    if (word >= this.letters.length) {
      const longer = new Uint16Array(2 * word + 1);
      longer.set(this.letters);
      this.letters = longer;
    }
    return (this.letters[word] = letter);
  }
}
