/** A Lehmer generator, so that the demo tells the same stories every time. */
export class Luck {
  constructor(private seed: number) {}

  /** From 0 to 1. */
  next(): number {
    this.seed = (this.seed * 48_271) % 0x7fff_ffff;
    return this.seed / 0x7fff_ffff;
  }

  oneOf<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.next() * choices.length)] as T;
  }
}
