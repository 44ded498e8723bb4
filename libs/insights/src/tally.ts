/** Numbers by name, as they are stored. */
export type Counts = Readonly<Record<string, number>>;

/** A name is a measure, or a measure and what it is split by: `turns`, `kind:select`, `set:widget_options:3`. */
export class Tally {
  private readonly counts = new Map<string, number>();

  constructor(counts: Counts = {}) {
    this.addAll(counts);
  }

  get isEmpty(): boolean {
    return this.counts.size === 0;
  }

  add(name: string, amount: number): void {
    const sum = this.get(name) + amount;
    if (sum === 0) this.counts.delete(name);
    else this.counts.set(name, sum);
  }

  addAll(counts: Counts): this {
    for (const name in counts) this.add(name, counts[name] ?? 0);
    return this;
  }

  addTally({ counts }: Tally): this {
    for (const [name, count] of counts) this.add(name, count);
    return this;
  }

  /** Keeps the higher of each count. */
  raiseTo(counts: Counts): this {
    for (const [name, count] of Object.entries(counts)) this.add(name, Math.max(0, count - this.get(name)));
    return this;
  }

  get(name: string): number {
    return this.counts.get(name) ?? 0;
  }

  /** The parts of a measure, in the order of their names. */
  split(measure: string): [part: string, count: number][] {
    const prefix = `${measure}:`;
    return [...this.counts]
      .filter(([name]) => name.startsWith(prefix))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, count]) => [name.slice(prefix.length), count]);
  }

  /** A measure that is split by a number, smallest first. */
  distribution(measure: string): [value: number, count: number][] {
    return this.split(measure)
      .map(([value, count]): [number, number] => [Number(value), count])
      .sort(([a], [b]) => a - b);
  }

  toJSON(): Counts {
    return Object.fromEntries(this.counts);
  }
}
