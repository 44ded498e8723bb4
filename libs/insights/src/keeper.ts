import { setTimeout } from 'node:timers/promises';
import type { RecordedAppend, SessionLog } from '@whichone/sessions';
import { isDamage, messageOf, ReadModelsInvalid } from './errors.js';
import { Projection } from './projection/projection.js';
import type { Counts } from './projection/tally.js';
import { lockFolder } from './storage/folder-lock.js';
import { ReadModels } from './storage/read-models.js';

/** Waiting a little makes batches larger, and each turn in them cheaper. */
const GATHER_MS = 50;
const UPKEEP_MS = 500;
const RETRY_MS = 500;

export interface Listener {
  /** Appends that have just been counted, and were written since the read models were opened or begun anew. */
  onFresh?(appends: readonly RecordedAppend[]): void;
  /** What went wrong, once for each spell. It never holds users' words. */
  onProblem?(problem: string): void;
}

export const pause = (ms: number, signal?: AbortSignal): Promise<void> =>
  setTimeout(ms, undefined, { signal }).catch(() => undefined);

/** Owns a folder's read models, and keeps them up with the log whatever happens to either. */
export class Keeper {
  /** While the read models are open. */
  projection: Projection | undefined;
  /** Every write from before this time is in the read models. */
  asOf = 0;
  problem: string | undefined;
  /** The last that were read. They outlive a damaged file. */
  totals: Counts | undefined;

  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;
  private attempt = new AbortController();
  private mustDiscard = false;
  private freshSince = Date.now();

  constructor(
    private readonly log: SessionLog,
    private readonly folder: string,
    private readonly listener: Listener,
  ) {
    this.running = this.run();
  }

  /** Finds out whether the read models hold the whole log, which a quiet subscription does not say. */
  async isCurrent(): Promise<boolean> {
    const asked = Date.now();
    const end = await this.log.end();
    if (this.projection?.checkpoint?.position !== end) return false;
    this.asOf = Math.max(this.asOf, asked);
    return true;
  }

  /** Begins the read models anew, if that is what `error` calls for. */
  recoverFrom(error: unknown): void {
    if (isDamage(error) || error instanceof ReadModelsInvalid) this.attempt.abort(error);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    this.attempt.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    let unlock: (() => void) | undefined;
    while (!signal.aborted) {
      this.attempt = new AbortController();
      try {
        unlock?.();
        unlock = lockFolder(this.folder);
        await this.keep(this.projection ?? (await this.open()));
      } catch (error) {
        if (this.attempt.signal.reason === error && this.stopping.signal.aborted) break;
        const wasDiscarding = this.mustDiscard || this.asOf === 0;
        this.fail(error);
        if (!this.mustDiscard || wasDiscarding) await pause(RETRY_MS, signal);
      }
    }
    this.close();
    unlock?.();
  }

  private async open(): Promise<Projection> {
    const identity = await this.log.identity();
    if (this.mustDiscard) ReadModels.discard(this.folder);
    this.mustDiscard = false;
    this.projection = new Projection(this.log, ReadModels.open(this.folder, identity, this.totals));
    this.totals = this.projection.totals;
    this.asOf = Math.min(Date.now(), Date.parse(this.projection.checkpoint?.last?.at ?? '') || 0);
    return this.projection;
  }

  /** Ends only by throwing. */
  private async keep(projection: Projection): Promise<void> {
    const { attempt } = this;
    const jobs = [this.follow(projection, attempt.signal), this.upkeep(projection, attempt.signal)];
    await Promise.all(jobs.map((job) => job.catch((error: unknown) => attempt.abort(error)).then(() => attempt.abort())));
    attempt.signal.throwIfAborted();
  }

  private async follow(projection: Projection, signal: AbortSignal): Promise<void> {
    let asked = Date.now();
    for await (const { appends, caughtUp } of projection.follow(signal)) {
      const reached = caughtUp ? asked : Math.min(asked, Date.parse(appends.at(-1)?.envelope.at ?? '') || 0);
      this.asOf = Math.max(this.asOf, reached);
      this.problem = undefined;
      this.totals = projection.totals;
      this.listener.onFresh?.(appends.filter(({ envelope }) => Date.parse(envelope.at) >= this.freshSince));
      if (caughtUp) await pause(GATHER_MS, signal);
      asked = Date.now();
    }
  }

  private async upkeep(projection: Projection, signal: AbortSignal): Promise<void> {
    for (await pause(UPKEEP_MS, signal); !signal.aborted; await pause(UPKEEP_MS, signal)) {
      if (!projection.models.isStillInPlace()) throw new ReadModelsInvalid('their file was deleted or replaced', true);
      projection.models.scrub();
      await projection.verify();
      await this.isCurrent();
    }
  }

  private fail(error: unknown): void {
    const invalid = error instanceof ReadModelsInvalid;
    const rebuilds = invalid || isDamage(error);
    const problem = `the read models ${rebuilds ? 'are being rebuilt' : 'have stopped'}: ${messageOf(error)}`;
    if (problem !== this.problem) this.listener.onProblem?.(problem);
    this.problem = problem;
    if (!rebuilds) return;
    this.close();
    this.mustDiscard = true;
    this.asOf = 0;
    if (this.totals) this.freshSince = Date.now();
    if (invalid && !error.keepsTotals) this.totals = undefined;
  }

  private close(): void {
    this.projection?.models.close();
    this.projection = undefined;
  }
}
