import { rootOf, stemOf } from '../english/spelling.js';
import { VERBS } from '../english/verbs.js';
import { familyOf } from '../text/tokens.js';
import { union } from './indices.js';
import type { WordBins } from './word-bins.js';

const MAX_RIVALS = 600;

/** Which entries of a list hold each stem. Words are read from their bins when something like them is asked for. */
export class Stems {
  private readonly holders = new Map<string, readonly number[]>();

  constructor(private readonly bins: WordBins) {}

  holdersOf(stem: string): readonly number[] | undefined {
    const family = familyOf(stem);
    if (!this.bins.mayKnow(family)) return undefined;
    this.read(family);
    return this.holders.get(stem);
  }

  /** The stems that `typed` could be a slip for, or a part of. None in a list so crowded that it would be a guess. */
  rivalsOf(typed: string): readonly string[] {
    const initial = typed.charCodeAt(0);
    // A stem's last letter may not be that of its word: "movy" for "movies".
    const families = this.bins.familiesWith(initial, typed.slice(0, -1), MAX_RIVALS);
    if (!families) return [];
    for (const family of families) this.read(family);

    const rivals: string[] = [];
    for (const stem of this.holders.keys()) {
      if (stem.charCodeAt(0) === initial || (stem.length > typed.length && stem.endsWith(typed)))
        rivals.push(stem);
      if (rivals.length > MAX_RIVALS) return [];
    }
    return rivals;
  }

  private read(family: number): void {
    if (!this.bins.mayHold(family)) return;
    for (const { word, indices } of this.bins.take(family)) {
      this.add(stemOf(word), indices);
      const root = rootOf(word);
      // "Check" is a request of its own, and no way to say Checking.
      if (root && !VERBS.has(root)) this.add(root, indices);
    }
  }

  private add(stem: string, indices: readonly number[]): void {
    const others = this.holders.get(stem);
    this.holders.set(stem, others ? union(others, indices) : indices);
  }
}
