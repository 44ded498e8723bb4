import type { Indices } from '../sets.js';

/** The options that have each key. Post them in displayed order. */
export class Postings {
  /** Most lists have no badges or descriptions, and so no map. Most words are in one option, and so in no array. */
  private options: Map<string, number | number[]> | undefined;

  post(key: string, option: number): void {
    this.options ??= new Map();
    const known = this.options.get(key);
    if (known === undefined) this.options.set(key, option);
    else if (typeof known === 'number' && known !== option) this.options.set(key, [known, option]);
    else if (Array.isArray(known) && known.at(-1) !== option) known.push(option);
  }

  postEach(keys: readonly string[], option: number): void {
    for (const key of keys) this.post(key, option);
  }

  get(key: string): Indices | undefined {
    const known = this.options?.get(key);
    return typeof known === 'number' ? [known] : known;
  }

  keys(): Iterable<string> {
    return this.options?.keys() ?? [];
  }
}
