import { Worker } from 'node:worker_threads';
import type { Reach } from '@whichone/contract';
import type { Answerer, Questions, Status, Topic } from '@whichone/insights';
import { Problem } from '../http/problem.js';
import type { Call, FromWorker, WorkerData } from './messages.js';

const RESTART_MS = 2000;
const MOST_CALLS = 64;
/** Shorter than a scrape's time-out, and than the time that a shutdown has left. */
const PATIENCE_MS = 3000;
/** V8 lets a heap grow with its limit, and what this thread holds is small. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 512 };

interface Caller {
  resolve(answer: unknown): void;
  reject(problem: Problem): void;
}

/** The server's end of the thread that owns the read models. It starts the thread again if it dies. */
export class InsightsThread implements Answerer {
  private worker: Worker | undefined;
  private restart: NodeJS.Timeout | undefined;
  private readonly callers = new Map<number, Caller>();
  private lastId = 0;
  private lastStatus: Status = { asOf: Date.now() };

  constructor(
    private readonly workerData: WorkerData,
    private readonly onProblem: (problem: string) => void,
  ) {
    this.start();
  }

  ask<T extends Topic>(
    topic: T,
    reach: Reach,
    query: Questions[T]['query'],
  ): Promise<Questions[T]['answer']> {
    if (this.callers.size >= MOST_CALLS) return Promise.reject(new Problem(503, 'the read models are busy'));
    return this.call({ type: 'ask', topic, reach, query }) as Promise<Questions[T]['answer']>;
  }

  async caughtUp(): Promise<void> {
    await this.call({ type: 'caughtUp' });
  }

  /** Always answers. If the thread does not, the totals stand still and the lag grows. */
  async status(): Promise<Status> {
    const status = (await this.callPatiently({ type: 'status' })) as Status | undefined;
    if (!status) return { ...this.lastStatus, problem: 'the read models do not answer' };
    return (this.lastStatus = status);
  }

  async close(): Promise<void> {
    await this.callPatiently({ type: 'close' });
    clearTimeout(this.restart);
    await this.worker?.removeAllListeners('exit').terminate();
    this.lose();
  }

  private start(): void {
    this.worker = new Worker(new URL('./worker.js', import.meta.url), {
      workerData: this.workerData,
      resourceLimits: RESOURCE_LIMITS,
    })
      .on('message', (message: FromWorker) => this.receive(message))
      .on('error', ({ message }) => this.onProblem(`the read models' thread failed: ${message}`))
      .on('exit', () => {
        this.lose();
        this.restart = setTimeout(() => this.start(), RESTART_MS);
      });
  }

  private call(call: Call): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.worker) {
        reject(notRunning());
        return;
      }
      const id = ++this.lastId;
      this.callers.set(id, { resolve, reject });
      this.worker.postMessage({ id, ...call });
    });
  }

  /** Gives `undefined` if the call fails or takes too long. */
  private callPatiently(call: Call): Promise<unknown> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void this.call(call)
        .then(resolve, () => resolve(undefined))
        .finally(() => clearTimeout(timer));
    });
  }

  private receive(message: FromWorker): void {
    if (message.type === 'problem') {
      this.onProblem(message.problem);
      return;
    }
    const caller = this.callers.get(message.id);
    this.callers.delete(message.id);
    if (message.type === 'answer') caller?.resolve(message.answer);
    else caller?.reject(new Problem(message.status, message.detail));
  }

  private lose(): void {
    this.worker = undefined;
    for (const caller of this.callers.values()) caller.reject(notRunning());
    this.callers.clear();
  }
}

const notRunning = (): Problem =>
  new Problem(503, "the read models are not running: the service's log has the cause");
