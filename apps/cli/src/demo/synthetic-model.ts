import type { CallResult } from '@whichone/conversation';
import type { GroundingModel } from '@whichone/models';
import type { Luck } from './luck.js';

const TIMEOUT_MS = 2000;

type Answer = Extract<CallResult, { durationMs: number }>;

/** Stands in for a model: mostly right, now and then slow or down. Its latency passes on the demo's clock. */
export class SyntheticModel implements GroundingModel {
  readonly profile = { provider: 'synthetic', name: 'synthetic', promptVersion: 0, timeoutMs: TIMEOUT_MS };
  private next: Answer | (() => void) = { kind: 'need_more_info', durationMs: 0 };

  constructor(
    private readonly luck: Luck,
    private readonly pass: (ms: number) => void,
  ) {}

  /** Readies the answer to a message that means the candidate at `index`, or none. Gives the time that it will take. */
  expect(index: number): number {
    const luck = this.luck.next();
    const durationMs = Math.round(220 + 300 * this.luck.next() + 1100 * this.luck.next() ** 5);
    const usage = { durationMs, inputTokens: 180 + Math.round(90 * this.luck.next()), outputTokens: 7 };
    if (luck < 0.06) this.next = { kind: 'timed_out', durationMs: TIMEOUT_MS };
    else if (luck < 0.11) this.next = { kind: 'failed', cause: 'rate_limited', durationMs: durationMs >> 2 };
    else if (index < 0 && luck > 0.8) this.next = { kind: 'not_a_choice', ...usage };
    else if (luck < 0.2 || index < 0) this.next = { kind: 'need_more_info', ...usage };
    else this.next = { kind: 'selected', index, ...usage };
    return this.next.durationMs;
  }

  /** Resolves when the next call begins. That call goes on until it is aborted. */
  stall(): Promise<void> {
    return new Promise((resolve) => (this.next = resolve));
  }

  choose(_request: unknown, signal: AbortSignal): Promise<Answer> {
    const { next } = this;
    this.expect(-1);
    if (typeof next !== 'function') {
      this.pass(next.durationMs);
      return Promise.resolve(next);
    }
    next();
    return new Promise((resolve) => {
      signal.addEventListener('abort', () => resolve({ kind: 'failed', cause: 'aborted', durationMs: 0 }));
    });
  }
}
