import type { RecordedAppend, SessionLog } from '@whichone/engine';
import { isDamage, messageOf, ReadModelsInvalid } from './errors.js';
import { pause } from './pause.js';
import { Projection } from './projection/projection.js';
import type { Counts } from './projection/tally.js';
import { lockFolder } from './storage/folder-lock.js';
import { ReadModels } from './storage/read-models.js';
import { type Totals, totalsOf } from './totals.js';

/** Waiting a little makes batches larger, and each turn in them cheaper. */
const GATHER_MS = 50;
const UPKEEP_MS = 500;
const RETRY_MS = 250;

export interface Listener {
  /** Appends that have just been counted, and were written since the start, or since the read models began anew. */
  onFresh?(appends: readonly RecordedAppend[]): void;
  /** The totals, when they have been read and whenever they may have changed. */
  onTotals?(totals: Totals): void;
  /** What went wrong, once for each spell. It never holds users' words. */
  onProblem?(problem: string): void;
}

const timeOf = (recorded: { at: string } | undefined): number => (recorded ? Date.parse(recorded.at) : 0);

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
  private unlock: (() => void) | undefined;
  private mustDiscard = false;

  constructor(
    private readonly log: SessionLog,
    private readonly folder: string,
    private readonly listener: Listener,
    private freshSince: number,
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
    while (!signal.aborted) {
      this.attempt = new AbortController();
      await this.keep(this.attempt).catch((error: unknown) => {
        if (!signal.aborted) this.fail(error);
      });
      await pause(RETRY_MS, signal);
    }
    this.close();
    this.unlock?.();
  }

  /** Goes on until either job fails or the attempt is aborted, and throws the reason once both have ended. */
  private async keep(attempt: AbortController): Promise<void> {
    const projection = this.projection ?? (await this.open());
    const jobs = [this.follow(projection, attempt.signal), this.upkeep(projection, attempt.signal)];
    await Promise.all(jobs.map((job) => job.catch((error: unknown) => attempt.abort(error))));
    attempt.signal.throwIfAborted();
  }

  private async open(): Promise<Projection> {
    // Taken afresh, in case the lock's file was deleted together with the read models.
    this.unlock?.();
    this.unlock = lockFolder(this.folder);
    const identity = await this.log.identity();
    if (this.mustDiscard) ReadModels.discard(this.folder);
    this.mustDiscard = false;
    this.projection = new Projection(this.log, ReadModels.open(this.folder, identity, this.totals));
    this.readTotals(this.projection);
    this.asOf = Math.min(Date.now(), timeOf(this.projection.checkpoint?.last));
    return this.projection;
  }

  private async follow(projection: Projection, signal: AbortSignal): Promise<void> {
    let asked = Date.now();
    for await (const { appends, caughtUp } of projection.follow(signal)) {
      const reached = caughtUp ? asked : Math.min(asked, timeOf(appends.at(-1)?.envelope));
      this.asOf = Math.max(this.asOf, reached);
      this.problem = undefined;
      this.readTotals(projection);
      this.listener.onFresh?.(appends.filter(({ envelope }) => timeOf(envelope) >= this.freshSince));
      if (caughtUp) await pause(GATHER_MS, signal);
      asked = Date.now();
    }
  }

  private async upkeep(projection: Projection, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      if (!projection.models.isStillInPlace())
        throw new ReadModelsInvalid('their file was deleted or replaced', true);
      projection.models.scrub();
      await projection.verify();
      await this.isCurrent();
      await pause(UPKEEP_MS, signal);
    }
  }

  private readTotals(projection: Projection): void {
    this.totals = projection.totals;
    this.listener.onTotals?.(totalsOf(this.totals));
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
