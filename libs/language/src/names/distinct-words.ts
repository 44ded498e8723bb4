import { codeAt } from '../text/code-at.js';

/** Up to this many are compared in place. */
const FEW = 8;

/** A word, and the entries of a list that hold it. */
export interface HeldWord {
  readonly word: string;
  readonly indices: number[];
}

/** From the end, which is where the words of a family differ. */
function standsAt(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  let at = end - start - 1;
  while (at >= 0 && codeAt(word, at) === codeAt(text, start + at)) at--;
  return at < 0;
}

/** Tells apart the words of one bin. It may hold thousands, but seldom more than a few different ones. */
export class DistinctWords {
  readonly words: HeldWord[] = [];
  private beyondFew: Map<string, HeldWord> | undefined;

  /** The word at this place in a text, which is the same object each time that it comes. */
  at(text: string, start: number, end: number): HeldWord {
    const { words } = this;
    for (let n = 0; n < words.length && n < FEW; n++) {
      const held = words[n];
      if (held && standsAt(held.word, text, start, end)) return held;
    }
    const word = text.slice(start, end);
    return this.beyondFew?.get(word) ?? this.add(word);
  }

  private add(word: string): HeldWord {
    const held = { word, indices: [] };
    if (this.words.push(held) > FEW) (this.beyondFew ??= new Map<string, HeldWord>()).set(word, held);
    return held;
  }
}
