import { Store } from '../api/store.js';
import type { Errand, Intent } from './errands.js';

export function randomName(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

/** Runs errands one at a time, in order. One that fails stays at the front until it is retried or discarded. */
export class Outbox {
  readonly errands = Store.inTab<readonly Errand[]>('playground.outbox', []);
  /** Why the first errand failed. */
  readonly failure = new Store<Error | null>(null);
  #isRunning = false;

  constructor(private readonly run: (errand: Errand) => Promise<void>) {}

  add(intent: Intent): void {
    const errands = this.errands.get();
    // Typing a message twice is meant. Pressing a button again while it waits is not.
    const isRepeat =
      intent.type !== 'say' && JSON.stringify(errands.at(-1)?.intent) === JSON.stringify(intent);
    if (!isRepeat) this.errands.set([...errands, { key: randomName(), intent }]);
    this.resume();
  }

  discardFirst(): void {
    this.errands.set(this.errands.get().slice(1));
    this.resume();
  }

  clear(): void {
    this.errands.set([]);
    this.failure.set(null);
  }

  resume(): void {
    if (!this.#isRunning) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#isRunning = true;
    this.failure.set(null);
    for (let errand; (errand = this.errands.get()[0]);) {
      try {
        await this.run(errand);
      } catch (error) {
        if (this.errands.get()[0] !== errand) continue;
        this.failure.set(error as Error);
        break;
      }
      const { key } = errand;
      this.errands.set(this.errands.get().filter((other) => other.key !== key));
    }
    this.#isRunning = false;
  }
}
