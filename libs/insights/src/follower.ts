import type { SessionKey } from '@whichone/contract';
import type { RecordedAppend, SessionLog } from '@whichone/engine';
import { isFileDamage, LogLost, messageOf, ReadModelsInvalid } from './errors.js';
import { pause } from './pause.js';
import { replaceReadModels } from './projection/lineage.js';
import { Projection } from './projection/projection.js';
import { damageIn, describeDamage } from './queries/damage.js';
import { lockFolder } from './storage/folder-lock.js';
import { ReadModels } from './storage/read-models.js';
import type { Counts } from './tally.js';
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

interface Instant {
  readonly date: number;
  readonly elapsed: number;
}

const now = (): Instant => ({ date: Date.now(), elapsed: performance.now() });
const timeOf = (recorded: { at: string } | undefined): number => (recorded ? Date.parse(recorded.at) : 0);

/** Owns a folder's read models, and keeps them up with the log whatever happens to either. */
export class Follower {
  /** While the read models are open. */
  projection: Projection | undefined;
  /** Every write from before this time is in the read models. */
  asOf = 0;
  /**
   * By `performance.now()`: the log held nothing at this time that the read models lack. Unlike `asOf`, it never
   * rests on the times of events, which come from other machines' clocks.
   */
  completeAt = -Infinity;
  problem: string | undefined;
  /** The last that were read. They outlive a damaged file. */
  totals: Counts | undefined;
  /** The sessions that are set aside. */
  damaged = new Set<SessionKey>();

  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;
  private attempt = new AbortController();
  private unlock: (() => void) | undefined;
  private mustReplace = false;
  /** Once it is, turns that come later make the old read models no less the last copy of theirs. */
  private isLogLost = false;

  constructor(
    private readonly log: SessionLog,
    private readonly folder: string,
    private readonly listener: Listener,
    private freshSince: number,
  ) {
    this.running = this.run();
  }

  /** Finds out whether the read models hold the whole log, which a quiet subscription does not say. */
  async compareWithLog(): Promise<void> {
    const asked = now();
    const end = await this.log.end();
    if (this.projection?.checkpoint?.position === end) this.noteComplete(asked);
  }

  /** Begins the read models anew, if that is what `error` calls for. */
  recoverFrom(error: unknown): void {
    if (isFileDamage(error) || error instanceof ReadModelsInvalid) this.attempt.abort(error);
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
      await this.work(this.attempt).catch((error: unknown) => {
        if (!signal.aborted) this.fail(error);
      });
      await pause(RETRY_MS, signal);
    }
    this.close();
    this.unlock?.();
  }

  /** Goes on until either job fails or the attempt is aborted, and throws the reason once both have ended. */
  private async work(attempt: AbortController): Promise<void> {
    const projection = this.projection ?? (await this.open());
    const jobs = [this.follow(projection, attempt.signal), this.upkeep(projection, attempt.signal)];
    await Promise.all(jobs.map((job) => job.catch((error: unknown) => attempt.abort(error))));
    attempt.signal.throwIfAborted();
  }

  private async open(): Promise<Projection> {
    // First, so that a data folder that was removed is not made again.
    const identity = await this.log.identity();
    // Taken afresh, in case the lock's file was deleted together with the read models.
    this.unlock?.();
    this.unlock = lockFolder(this.folder);
    const models = this.mustReplace
      ? await replaceReadModels(this.log, this.folder, this.totals, this.isLogLost)
      : ReadModels.open(this.folder, identity, this.totals);
    this.mustReplace = this.isLogLost = false;
    this.projection = new Projection(this.log, models);
    this.readTotals(this.projection);
    this.asOf = Math.min(Date.now(), timeOf(this.projection.checkpoint?.last));
    return this.projection;
  }

  private async follow(projection: Projection, signal: AbortSignal): Promise<void> {
    let asked = now();
    for await (const { appends, caughtUp } of projection.follow(signal)) {
      this.asOf = Math.max(this.asOf, Math.min(asked.date, timeOf(appends.at(-1)?.envelope)));
      if (caughtUp) {
        this.noteComplete(asked);
        // Until then, a gap may only be a purge that is still to come in the log.
        this.readDamage(projection);
      }
      this.problem = undefined;
      this.readTotals(projection);
      this.listener.onFresh?.(appends.filter(({ envelope }) => timeOf(envelope) >= this.freshSince));
      if (caughtUp) await pause(GATHER_MS, signal);
      asked = now();
    }
  }

  private async upkeep(projection: Projection, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      if (!projection.models.isStillInPlace())
        throw new ReadModelsInvalid('their file was deleted or replaced', true);
      projection.tidy();
      projection.models.scrub();
      await projection.verify();
      await this.compareWithLog();
      await pause(UPKEEP_MS, signal);
    }
  }

  private noteComplete({ date, elapsed }: Instant): void {
    this.asOf = Math.max(this.asOf, date);
    this.completeAt = Math.max(this.completeAt, elapsed);
  }

  private readDamage({ models }: Projection): void {
    const found = damageIn(models.sql);
    for (const damage of found.filter(({ key }) => !this.damaged.has(key)))
      this.listener.onProblem?.(`${describeDamage(damage)}; the read models have set it aside`);
    this.damaged = new Set(found.map(({ key }) => key));
  }

  private readTotals(projection: Projection): void {
    this.totals = projection.totals;
    this.listener.onTotals?.(totalsOf(this.totals));
  }

  private fail(error: unknown): void {
    const invalid = error instanceof ReadModelsInvalid;
    const rebuilds = invalid || isFileDamage(error);
    const problem = `the read models ${rebuilds ? 'are being rebuilt' : 'have stopped'}: ${messageOf(error)}`;
    if (problem !== this.problem) this.listener.onProblem?.(problem);
    this.problem = problem;
    this.isLogLost ||= error instanceof LogLost;
    if (!rebuilds) return;
    this.close();
    this.mustReplace = true;
    this.asOf = 0;
    this.completeAt = -Infinity;
    if (this.totals) this.freshSince = Date.now();
    if (invalid && !error.keepsTotals) this.totals = undefined;
  }

  private close(): void {
    this.projection?.models.close();
    this.projection = undefined;
  }
}
