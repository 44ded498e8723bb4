import { joined } from '../text/spelling.js';
import { hashOf } from './hash.js';

/** A label or an alias. */
export interface Name {
  readonly option: number;
  readonly text: string;
  /** The keys of its tokens, between spaces. */
  readonly spelt: string;
}

/** Names by their keys run together. Those are dear to make, so a name is joined only once its hash fits. */
export class Names {
  private readonly all: Name[] = [];
  private readonly byHash = new Map<number, Name[]>();
  private readonly longestByInitial = new Map<string, number>();

  add(name: Name): void {
    const { spelt } = name;
    this.all.push(name);
    const hash = hashOf(spelt);
    const others = this.byHash.get(hash);
    if (others) others.push(name);
    else this.byHash.set(hash, [name]);
    const initial = initialOf(spelt);
    this.longestByInitial.set(initial, Math.max(spelt.length, this.longestFrom(initial)));
  }

  longestFrom(key: string): number {
    return this.longestByInitial.get(key.charAt(0)) ?? 0;
  }

  mayHave(hash: number): boolean {
    return this.byHash.has(hash);
  }

  get(spaced: string): Name[] {
    const fits = ({ spelt }: Name): boolean => spelt === spaced || joined(spelt) === joined(spaced);
    return this.byHash.get(hashOf(spaced))?.filter(fits) ?? [];
  }

  startingWith(spaced: string): Name[] {
    const start = joined(spaced).trimEnd();
    return this.all.filter(({ spelt }) => initialOf(spelt) === start[0] && joined(spelt).startsWith(start));
  }
}

const initialOf = (spelt: string): string => spelt.trimStart().charAt(0);
