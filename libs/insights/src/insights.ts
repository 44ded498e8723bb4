import type { Freshness } from '@whichone/client';
import type { SessionLog } from '@whichone/engine';
import { InvalidFilter, messageOf, ReadModelsUnavailable } from './errors.js';
import { Keeper, type Listener } from './keeper.js';
import { pause } from './pause.js';
import { ANSWERS, type Answerer, type Questions, type Topic } from './queries/questions.js';
import { type Totals, totalsOf } from './totals.js';

const CATCH_UP_MS = 1000;
const LOOK_AGAIN_MS = 10;

export interface Status {
  /** Milliseconds since 1970. Every write from before then has been counted. */
  readonly asOf: number;
  /** Why the read models are not following the log, if they are not. */
  readonly problem?: string;
  /** Missing until they have been read: a zero would look like a fall. */
  readonly totals?: Totals;
}

/** The read models of one folder: they follow the log from now until `close`, and answer questions. */
export class Insights implements Answerer {
  private readonly keeper: Keeper;
  private isClosed = false;

  /** @param startedAt what was written before this time is old to the listener */
  constructor(
    log: SessionLog,
    folder: string,
    listener: Listener = {},
    private readonly startedAt = Date.now(),
  ) {
    this.keeper = new Keeper(log, folder, listener, startedAt);
  }

  async ask<T extends Topic>(topic: T, query: Questions[T]['query']): Promise<Questions[T]['answer']> {
    if (!('cursor' in query && query.cursor)) await this.catchUp();
    const { projection, problem } = this.keeper;
    if (!projection) throw new ReadModelsUnavailable(problem ?? 'the read models are not open yet');
    const freshness = this.freshness();
    try {
      return { ...(await ANSWERS[topic](projection.models, query)), ...freshness } as Questions[T]['answer'];
    } catch (error) {
      if (error instanceof InvalidFilter) throw error;
      if (projection === this.keeper.projection) this.keeper.recoverFrom(error);
      throw new ReadModelsUnavailable(`the read models cannot be read: ${messageOf(error)}`);
    }
  }

  async status(): Promise<Status> {
    await this.catchUp();
    const { asOf, problem, totals } = this.keeper;
    return { asOf: asOf || this.startedAt, problem, totals: totals && totalsOf(totals) };
  }

  async close(): Promise<void> {
    await this.catchUp();
    this.isClosed = true;
    await this.keeper.stop();
  }

  /** Waits a moment for what has been written so far, so that a caller mostly reads its own writes. */
  private async catchUp(): Promise<void> {
    const asked = Date.now();
    const isCurrent = () => this.keeper.isCurrent().catch(() => false);
    const hasTime = () => !this.isClosed && Date.now() < asked + CATCH_UP_MS;
    const waiting = async (): Promise<void> => {
      while (!(await isCurrent()) && this.keeper.asOf <= asked && hasTime()) await pause(LOOK_AGAIN_MS);
    };
    const patience = new AbortController();
    await Promise.race([waiting(), pause(CATCH_UP_MS, patience.signal)]);
    patience.abort();
  }

  private freshness(): Freshness {
    const { asOf } = this.keeper;
    return { asOf: new Date(asOf).toISOString(), lagMs: Math.max(0, Date.now() - (asOf || this.startedAt)) };
  }
}
