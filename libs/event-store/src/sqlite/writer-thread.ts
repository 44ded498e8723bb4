import { Worker } from 'node:worker_threads';
import { messageOf, StoreUnavailable } from '../errors.js';
import type { Write, Writer } from './writer.js';

export type ToWorker = readonly Write[] | 'close';
export type FromWorker = { readonly taken: boolean[] } | { readonly failure: string };

/** What passes through this thread is dead as soon as it is written. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 4 };

/** Writes on a thread of its own, so that this one goes on with other work while the disk syncs. */
export class WriterThread implements Writer {
  private worker: Worker | undefined;
  private answer: ((answer: FromWorker) => void) | undefined;

  constructor(private readonly path: string) {
    this.start();
  }

  async commit(writes: readonly Write[]): Promise<boolean[]> {
    (this.worker ?? this.start()).postMessage(writes satisfies ToWorker);
    const answer = await new Promise<FromWorker>((resolve) => (this.answer = resolve));
    if ('failure' in answer) throw new StoreUnavailable(answer.failure);
    return answer.taken;
  }

  close(): Promise<void> {
    return new Promise((resolve) => {
      if (this.worker) this.worker.once('exit', () => resolve()).postMessage('close' satisfies ToWorker);
      else resolve();
    });
  }

  /** A thread that dies fails the commit that it had, and the next commit starts another. */
  private start(): Worker {
    let cause = 'it was stopped';
    return (this.worker = new Worker(new URL('./writer-worker.js', import.meta.url), {
      workerData: this.path,
      resourceLimits: RESOURCE_LIMITS,
    })
      .on('message', (answer: FromWorker) => this.answer?.(answer))
      .on('error', (error) => (cause = messageOf(error)))
      .on('exit', () => {
        this.worker = undefined;
        this.answer?.({ failure: `the thread that writes to SQLite ended: ${cause}` });
      }));
  }
}
