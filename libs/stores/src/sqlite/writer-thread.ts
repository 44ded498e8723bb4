import { Worker } from 'node:worker_threads';
import { StoreUnavailable } from '@whichone/engine/ports';
import { ANSWER_TIMEOUT_MS, messageOf } from '../errors.js';
import type { Write, Writer } from './writer.js';

export type ToWorker = readonly Write[] | 'close';
type Answer = { readonly taken: boolean[] } | { readonly failure: string };
export type FromWorker = Answer | { readonly problem: string };

/** What passes through this thread is dead as soon as it is written. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 4 };
const RESTART_MS = 1000;
const SILENCE = `SQLite: the disk has not finished a commit in ${ANSWER_TIMEOUT_MS} ms`;

/** Writes on a thread of its own, so that this one goes on with other work while the disk syncs. */
export class WriterThread implements Writer {
  private worker: Worker | undefined;
  private restart: NodeJS.Timeout | undefined;
  private answer: ((answer: Answer) => void) | undefined;
  /** A commit has been given up on, and the thread is still at it. */
  private isSilent = false;
  private isClosing = false;
  /** A thread that cannot start ends in the same way every second, which is worth saying once. */
  private lastEnding: string | undefined;

  constructor(
    private readonly path: string,
    private readonly onProblem?: (problem: string) => void,
  ) {
    this.running();
  }

  async commit(writes: readonly Write[]): Promise<boolean[]> {
    this.assertAnswering();
    this.running().postMessage(writes satisfies ToWorker);
    const patience = setTimeout(() => this.giveUp(), ANSWER_TIMEOUT_MS);
    const answer = await new Promise<Answer>((resolve) => (this.answer = resolve));
    clearTimeout(patience);
    if ('failure' in answer) throw new StoreUnavailable(answer.failure);
    this.lastEnding = undefined;
    return answer.taken;
  }

  assertAnswering(): void {
    if (this.isSilent) throw new StoreUnavailable(SILENCE);
  }

  async close(): Promise<void> {
    this.isClosing = true;
    const worker = this.running();
    worker.postMessage('close' satisfies ToWorker);
    await new Promise((resolve) => worker.once('exit', resolve));
    clearTimeout(this.restart);
  }

  /** A thread that ends fails the commit that it had. Another soon takes over, since purges need one too. */
  private running(): Worker {
    if (this.worker) return this.worker;
    clearTimeout(this.restart);
    let cause = 'it was stopped';
    return (this.worker = new Worker(new URL('./writer-worker.js', import.meta.url), {
      workerData: this.path,
      resourceLimits: RESOURCE_LIMITS,
    })
      .on('message', (message: FromWorker) =>
        'problem' in message ? this.onProblem?.(message.problem) : this.receive(message),
      )
      .on('error', (error) => (cause = messageOf(error)))
      .on('exit', () => this.replace(`the thread that writes to SQLite ended: ${cause}`)));
  }

  private replace(ending: string): void {
    this.worker = undefined;
    this.restart = setTimeout(() => this.running(), RESTART_MS).unref();
    if (!this.isClosing && ending !== this.lastEnding) this.onProblem?.(ending);
    this.lastEnding = ending;
    this.receive({ failure: ending });
  }

  private receive(answer: Answer): void {
    this.isSilent = false;
    this.answer?.(answer);
  }

  private giveUp(): void {
    this.isSilent = true;
    this.answer?.({ failure: SILENCE });
  }
}
