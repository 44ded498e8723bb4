import type { Language } from '../pack/language.js';
import { joined } from '../text/spelling.js';
import { pausesIn } from '../text/tokens.js';
import { hashOf } from './hash.js';

/** A label or an alias. Few are ever named, so what only a match needs is worked out then. */
export class Name {
  private joinedKey: string | undefined;
  private pauses: number | undefined;

  /** @param spelt the keys of its tokens, between spaces */
  constructor(
    readonly option: number,
    private readonly text: string,
    readonly spelt: string,
  ) {}

  get key(): string {
    return (this.joinedKey ??= joined(this.spelt));
  }

  /** "Tea, cake" is not the Tea cake. */
  hasPauses(count: number, language: Language): boolean {
    return count === 0 || count <= (this.pauses ??= pausesIn(language.tokenize(this.text)));
  }
}

/** Names by their keys run together. Ask with the keys of a message's tokens, between spaces. */
export class Names {
  private readonly byHash = new Map<number, Name[]>();
  private readonly longestByInitial = new Map<string, number>();

  add(name: Name): void {
    const hash = hashOf(name.spelt);
    const others = this.byHash.get(hash);
    if (others) others.push(name);
    else this.byHash.set(hash, [name]);
    const initial = initialOf(name.spelt);
    this.longestByInitial.set(initial, Math.max(name.spelt.length, this.longestFrom(initial)));
  }

  /** No name that starts as `key` does is longer. */
  longestFrom(key: string): number {
    return this.longestByInitial.get(key.charAt(0)) ?? 0;
  }

  mayHave(hash: number): boolean {
    return this.byHash.has(hash);
  }

  get(spaced: string): Name[] {
    let key: string | undefined;
    const fits = (name: Name): boolean => name.spelt === spaced || name.key === (key ??= joined(spaced));
    return this.byHash.get(hashOf(spaced))?.filter(fits) ?? [];
  }

  startingWith(spaced: string): Name[] {
    const start = joined(spaced).trimEnd();
    const begun: Name[] = [];
    for (const names of this.byHash.values())
      for (const name of names)
        if (initialOf(name.spelt) === start[0] && name.key.startsWith(start)) begun.push(name);
    return begun;
  }
}

const initialOf = (spelt: string): string => spelt.trimStart().charAt(0);
