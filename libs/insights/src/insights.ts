import type { Freshness, Reach } from '@whichone/contract';
import type { SessionLog } from '@whichone/engine';
import { InvalidFilter, messageOf, ReadModelsUnavailable } from './errors.js';
import { Follower, type Listener } from './follower.js';
import { pause } from './pause.js';
import { ANSWERS, type Answerer, type Questions, type Topic } from './queries/questions.js';
import { Scope } from './queries/scope.js';
import type { ReadModels } from './storage/read-models.js';
import { type Totals, totalsOf } from './totals.js';

const CATCH_UP_MS = 1000;
/** For a caller that can do nothing with an answer that may be incomplete. */
const INSIST_MS = 5000;
const LOOK_AGAIN_MS = 10;

export interface Status {
  /** Milliseconds since 1970. Every write from before then has been counted. */
  readonly asOf: number;
  /** Why the read models are not following the log, if they are not. */
  readonly problem?: string;
  /** Missing until they have been read: a zero would look like a fall. */
  readonly totals?: Totals;
  /** How many sessions are set aside. */
  readonly damagedSessions?: number;
}

/** The read models of one folder: they follow the log from now until `close`, and answer questions. */
export class Insights implements Answerer {
  private readonly follower: Follower;
  private isClosed = false;

  /** @param startedAt what was written before this time is old to the listener */
  constructor(
    log: SessionLog,
    folder: string,
    listener: Listener = {},
    private readonly startedAt = Date.now(),
  ) {
    this.follower = new Follower(log, folder, listener, startedAt);
  }

  async ask<T extends Topic>(
    topic: T,
    reach: Reach,
    query: Questions[T]['query'],
  ): Promise<Questions[T]['answer']> {
    if (topic === 'sessionsOfUser') await this.insist(INSIST_MS);
    // So that a caller mostly reads its own writes.
    else if (!('cursor' in query && query.cursor)) await this.catchUp(CATCH_UP_MS);
    const freshness = this.freshness();
    const answer = await this.using((models) => ANSWERS[topic](new Scope(models, reach, query), query));
    return { ...answer, ...freshness } as Questions[T]['answer'];
  }

  /**
   * Resolves once the read models hold every write that was acknowledged before now, by any replica, and their
   * files hold nothing of what those writes erased.
   *
   * @throws ReadModelsUnavailable if that takes too long
   */
  async caughtUp(patienceMs = INSIST_MS): Promise<void> {
    await this.insist(patienceMs);
    if (!(await this.using((models) => models.scrub())))
      throw new ReadModelsUnavailable(
        'another program is reading the read models, so erased words are still in their file',
      );
  }

  async status(): Promise<Status> {
    await this.catchUp(CATCH_UP_MS);
    const { asOf, problem, totals, damaged } = this.follower;
    return {
      asOf: asOf || this.startedAt,
      problem,
      totals: totals && totalsOf(totals),
      damagedSessions: damaged.size,
    };
  }

  async close(): Promise<void> {
    await this.catchUp(CATCH_UP_MS);
    this.isClosed = true;
    await this.follower.stop();
  }

  private async using<Result>(use: (models: ReadModels) => Result | Promise<Result>): Promise<Result> {
    const { projection, problem } = this.follower;
    if (!projection) throw new ReadModelsUnavailable(problem ?? 'the read models are not open yet');
    try {
      return await use(projection.models);
    } catch (error) {
      if (error instanceof InvalidFilter || error instanceof ReadModelsUnavailable) throw error;
      if (projection === this.follower.projection) this.follower.recoverFrom(error);
      throw new ReadModelsUnavailable(`the read models cannot be read: ${messageOf(error)}`);
    }
  }

  private async insist(patienceMs: number): Promise<void> {
    if (await this.catchUp(patienceMs)) return;
    const seconds = Math.ceil(this.freshness().lagMs / 1000);
    throw new ReadModelsUnavailable(
      this.follower.problem ?? `the read models are still ${seconds} s behind the log`,
    );
  }

  /** Waits for what has been written so far, and says whether it came. */
  private async catchUp(patienceMs: number): Promise<boolean> {
    const asked = performance.now();
    const isComplete = (): boolean => this.follower.completeAt >= asked;
    const waited = new AbortController();
    const waiting = async (): Promise<void> => {
      while (!waited.signal.aborted && !this.isClosed) {
        await this.follower.compareWithLog().catch(() => undefined);
        if (isComplete()) return;
        await pause(LOOK_AGAIN_MS);
      }
    };
    await Promise.race([waiting(), pause(patienceMs, waited.signal)]);
    waited.abort();
    return isComplete();
  }

  private freshness(): Freshness {
    const { asOf } = this.follower;
    return { asOf: new Date(asOf).toISOString(), lagMs: Math.max(0, Date.now() - (asOf || this.startedAt)) };
  }
}
