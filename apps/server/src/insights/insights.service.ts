import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import type { PageQuery, Reach, SessionKey, UserRef } from '@whichone/contract';
import {
  type Answerer,
  isFolderOwned,
  purgeIdleSessions,
  type Questions,
  type Status,
  type Topic,
} from '@whichone/insights';
import { SessionLog, Sessions } from '@whichone/engine';
import type { Logger } from 'pino';
import { DRAINING, LOGGER, OPTIONS } from '../core.module.js';
import { Problem } from '../http/problem.js';
import { BadSettings, type ServerOptions } from '../options.js';
import { CursorSeal } from './cursor-seal.js';
import { InsightsThread } from './insights-thread.js';

/** In a restart, the last server may still be on its way out. */
const HANDOVER_MS = 2000;

/** Runs the read models and retention for the life of the server, unless it is a replica. */
@Injectable()
export class InsightsService implements Answerer, OnModuleInit, OnApplicationShutdown {
  private thread: InsightsThread | undefined;
  private cursors!: CursorSeal;

  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    @Inject(LOGGER) private readonly logger: Logger,
    @Inject(DRAINING) private readonly draining: AbortSignal,
    private readonly sessions: Sessions,
    private readonly log: SessionLog,
  ) {}

  async onModuleInit(): Promise<void> {
    const { role, data, store, retainMs } = this.options;
    if (role === 'api') return;
    if (isFolderOwned(data, HANDOVER_MS)) {
      throw new BadSettings(
        `the data folder ${data} is already in use by a server or a rebuild: stop that, or give this server its own --data and --port`,
      );
    }
    this.cursors = new CursorSeal(await this.log.identity());
    const onProblem = (problem: string): void => this.logger.warn(problem);
    this.thread = new InsightsThread({ data, url: store, startedAt: Date.now() }, onProblem);
    // By the time that the server listens, it owns the folder's read models and can answer from them.
    await this.thread.status();
    if (retainMs === undefined) return;
    void purgeIdleSessions(
      { insights: this.thread, sessions: this.sessions, retainMs, onProblem },
      this.draining,
    );
  }

  async onApplicationShutdown(): Promise<void> {
    await this.thread?.close();
  }

  async ask<T extends Topic>(
    topic: T,
    reach: Reach,
    query: Questions[T]['query'],
  ): Promise<Questions[T]['answer']> {
    const thread = this.threadOr(404);
    if (reach === 'every space') return thread.ask(topic, reach, query);

    const { cursor } = query as PageQuery;
    const answer = await thread.ask(topic, reach, { ...query, cursor: cursor && this.cursors.open(cursor) });
    return 'nextCursor' in answer && answer.nextCursor
      ? { ...answer, nextCursor: this.cursors.seal(answer.nextCursor) }
      : answer;
  }

  /**
   * Every session that had the user's id at any time before now, whichever replica was told so.
   *
   * @throws Problem 503 if the read models cannot vouch for that
   */
  async sessionsOfUser({ tenant, userId }: UserRef): Promise<readonly SessionKey[]> {
    return (await this.threadOr(503).ask('sessionsOfUser', { tenant }, { userId })).keys;
  }

  /**
   * Resolves once the read models hold every write that was acknowledged before now, and nothing that those erased.
   *
   * @throws Problem 503 if that takes too long
   */
  caughtUp(): Promise<void> {
    return this.threadOr(503).caughtUp();
  }

  /** A replica has none. */
  async status(): Promise<Status | undefined> {
    return this.thread?.status();
  }

  private threadOr(status: 404 | 503): InsightsThread {
    if (this.thread) return this.thread;
    throw new Problem(
      status,
      'this replica has no read models (--role api): ask the server that runs with --role all',
    );
  }
}
