import { Worker } from 'node:worker_threads';
import { StoreUnavailable } from '@whichone/engine/ports';
import { ANSWER_TIMEOUT_MS, messageOf } from '../errors.js';
import type { Write, Writer } from './writer.js';

export type ToWorker = readonly Write[] | 'close';
export type FromWorker = { readonly taken: boolean[] } | { readonly failure: string };

/** What passes through this thread is dead as soon as it is written. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 4 };
const RESTART_MS = 1000;
const SILENCE = `SQLite: the disk has not finished a commit in ${ANSWER_TIMEOUT_MS} ms`;

/** Writes on a thread of its own, so that this one goes on with other work while the disk syncs. */
export class WriterThread implements Writer {
  private worker: Worker | undefined;
  private restart: NodeJS.Timeout | undefined;
  private answer: ((answer: FromWorker) => void) | undefined;
  /** A commit has been given up on, and the thread is still at it. */
  private isSilent = false;

  constructor(private readonly path: string) {
    this.running();
  }

  async commit(writes: readonly Write[]): Promise<boolean[]> {
    this.assertAnswering();
    this.running().postMessage(writes satisfies ToWorker);
    const patience = setTimeout(() => this.giveUp(), ANSWER_TIMEOUT_MS);
    const answer = await new Promise<FromWorker>((resolve) => (this.answer = resolve));
    clearTimeout(patience);
    if ('failure' in answer) throw new StoreUnavailable(answer.failure);
    return answer.taken;
  }

  assertAnswering(): void {
    if (this.isSilent) throw new StoreUnavailable(SILENCE);
  }

  async close(): Promise<void> {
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
      .on('message', (answer: FromWorker) => this.receive(answer))
      .on('error', (error) => (cause = messageOf(error)))
      .on('exit', () => {
        this.worker = undefined;
        this.restart = setTimeout(() => this.running(), RESTART_MS).unref();
        this.receive({ failure: `the thread that writes to SQLite ended: ${cause}` });
      }));
  }

  private receive(answer: FromWorker): void {
    this.isSilent = false;
    this.answer?.(answer);
  }

  private giveUp(): void {
    this.isSilent = true;
    this.answer?.({ failure: SILENCE });
  }
}
