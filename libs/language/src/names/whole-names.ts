import { hashOf } from '../text/hash.js';
import { type KeyPrint, keyOf, keyOfText, marksOf, type RunningKey } from '../text/key.js';
import { parse } from '../text/sentence.js';
import { NONE } from './indices.js';

export interface Name {
  readonly text: string;
  /** The place in the list of what it names. */
  readonly index: number;
  readonly isAlias: boolean;
  /** Once it has been worked out. */
  key: string | undefined;
}

const keyOfName = ({ text }: Name): string => keyOfText(text, parse(text).words);

function indicesOf(names: readonly Name[] | undefined, ofAliases: boolean): readonly number[] {
  if (!names) return NONE;
  const indices = names.filter(({ isAlias }) => isAlias === ofAliases).map(({ index }) => index);
  return indices.filter((index, at) => index !== indices[at - 1]);
}

/** Finds names by their keys. It holds their hashes, and works a key out only to confirm a match. */
export class WholeNames {
  private readonly byHash = new Map<number, Name[]>();
  /** Of the keys, longest first. */
  private readonly lengths: number[] = [];

  add(name: Name, { hash, length }: KeyPrint): void {
    const filedUnder = length > 0 ? hash : hashOf(marksOf(name.text));
    const names = this.byHash.get(filedUnder);
    if (names) names.push(name);
    else this.byHash.set(filedUnder, [name]);

    const place = this.lengths.findLastIndex((other) => other >= length);
    if (place < 0 || this.lengths[place] !== length) this.lengths.splice(place + 1, 0, length);
  }

  labelled(key: string): readonly number[] {
    return indicesOf(this.withKey(key), false);
  }

  /** The entries with this label or, failing that, this alias. */
  named(key: string): readonly number[] {
    const names = this.withKey(key);
    const labelled = indicesOf(names, false);
    return labelled.length > 0 ? labelled : indicesOf(names, true);
  }

  /** The longest name that the words from `start` on spell out. */
  longestAt(key: RunningKey, start: number): { end: number; indices: readonly number[] } | undefined {
    for (const length of this.lengths) {
      const end = key.endOfRun(start, length);
      if (end === undefined || !this.byHash.has(key.hashOfRun(start, end))) continue;
      const indices = this.named(keyOf(key.words.slice(start, end)));
      if (indices.length > 0) return { end, indices };
    }
    return undefined;
  }

  private withKey(key: string): readonly Name[] | undefined {
    return this.byHash.get(hashOf(key))?.filter((name) => (name.key ??= keyOfName(name)) === key);
  }
}
