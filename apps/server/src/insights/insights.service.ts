import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import {
  type Answerer,
  isFolderOwned,
  purgeIdleSessions,
  type Questions,
  type Status,
  type Topic,
} from '@whichone/insights';
import { Sessions } from '@whichone/engine';
import type { Logger } from 'pino';
import { DRAINING, LOGGER, OPTIONS } from '../core.module.js';
import { Problem } from '../http/problem.js';
import { BadSettings, type ServerOptions } from '../options.js';
import { InsightsThread } from './insights-thread.js';

/** In a restart, the last server may still be on its way out. */
const HANDOVER_MS = 2000;

/** Runs the read models and retention for the life of the server, unless it is a replica. */
@Injectable()
export class InsightsService implements Answerer, OnModuleInit, OnApplicationShutdown {
  private thread: InsightsThread | undefined;

  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    @Inject(LOGGER) private readonly logger: Logger,
    @Inject(DRAINING) private readonly draining: AbortSignal,
    private readonly sessions: Sessions,
  ) {}

  async onModuleInit(): Promise<void> {
    const { role, data, store, retainMs } = this.options;
    if (role === 'api') return;
    if (isFolderOwned(data, HANDOVER_MS)) {
      throw new BadSettings(
        `the data folder ${data} is already in use by a server or a rebuild: stop that, or give this server its own --data and --port`,
      );
    }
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

  ask<T extends Topic>(topic: T, query: Questions[T]['query']): Promise<Questions[T]['answer']> {
    if (this.thread) return this.thread.ask(topic, query);
    throw new Problem(
      404,
      'this replica has no read models (--role api): ask the server that runs with --role all',
    );
  }

  /** A replica has none. */
  async status(): Promise<Status | undefined> {
    return this.thread?.status();
  }
}
