import { type AddressInfo, isIPv6 } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { ConfigFile } from '@whichone/contract';
import { BUILT_IN_SETTINGS, configure } from '@whichone/conversation';
import { ALL_LANGUAGES } from '@whichone/locales';
import { openEventStore } from '@whichone/stores';
import { SessionLog, Sessions, type SessionsOptions } from '@whichone/engine';
import { gateFor } from './access/gate.js';
import { tenantRateLimit } from './access/tenant-rate-limit.js';
import { AppModule } from './app.module.js';
import { Readiness } from './health/readiness.js';
import { createAdapter } from './http/adapter.js';
import { Admission } from './http/admission.js';
import { ProblemFilter } from './http/problem.filter.js';
import { createLogger, forNest } from './logging/logger.js';
import { serveOpenApi } from './openapi/document.js';
import { BadSettings, type ServerOptions } from './options.js';

export interface RunningServer {
  readonly url: string;
  /** Answers the requests under way, ends live streams, and closes the store. */
  close(): Promise<void>;
}

/** For slow senders and readers. Together, less than the ten seconds after which Docker follows SIGTERM with SIGKILL. */
const GRACE_MS = 5_000;
const LAST_GRACE_MS = 1_000;

const LISTEN_FAILURES: Partial<Record<string, string>> = {
  EADDRINUSE: 'the port is already in use',
  EACCES: 'this user may not use that port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'the host name is unknown',
};

/** @throws BadSettings or StoreUnusable, having closed whatever it had opened */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const gate = gateFor(options);
  const logger = createLogger(options.logLevel);
  const store = await openEventStore({
    data: options.data,
    url: options.store,
    writesOnThread: true,
    onProblem: (problem) => logger.error(problem),
  });
  const log = new SessionLog(store);
  const { languages = ALL_LANGUAGES } = options;
  const sessions = new Sessions(log, {
    ...defaultsOf(options.config ?? {}),
    model: options.model,
    languages,
  });
  const draining = new AbortController();
  const admission = new Admission(draining.signal);
  const readiness = new Readiness(store, logger, draining.signal);
  const problems = new ProblemFilter(logger, readiness);
  const tenantLimit = tenantRateLimit(options.tenantRateLimit);
  const adapter = createAdapter({ gate, tenantLimit, admission, problems, logger });
  let app: NestFastifyApplication | undefined;

  async function close(): Promise<void> {
    draining.abort();
    await admission.drained(GRACE_MS);
    // Writes that were accepted finish even after the grace: a model call may take until its deadline.
    await sessions.close();
    await admission.drained(LAST_GRACE_MS);
    await app?.close();
    await store.close();
  }

  try {
    const core = { options, logger, readiness, store, log, sessions, languages, draining: draining.signal };
    // Nest stays silent until the server is up: a failure to start is the caller's to report, in one line.
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest's options are a class
    app = await NestFactory.create<NestFastifyApplication>(AppModule.of(core), adapter, {
      logger: false,
      abortOnError: false,
      bodyParser: false,
    });
    app.useGlobalFilters(problems);
    serveOpenApi(app);
    const url = await listen(app, options);
    app.useLogger(forNest(logger));
    logger.info(
      { url, role: options.role ?? 'all', model: options.model?.profile.name },
      `listening on ${url}`,
    );
    void readiness.watch();

    let closing: Promise<void> | undefined;
    const stop = async (): Promise<void> => {
      logger.info('draining');
      await close();
      logger.info('stopped');
    };
    return { url, close: () => (closing ??= stop()) };
  } catch (error) {
    await close();
    throw error;
  }
}

function defaultsOf({ tenants = {}, ...config }: ConfigFile): Pick<SessionsOptions, 'settings' | 'tenants'> {
  const settings = configure(BUILT_IN_SETTINGS, config);
  const ofTenants = Object.entries(tenants).map(([name, own]) => [name, configure(settings, own)] as const);
  return { settings, tenants: new Map(ofTenants) };
}

async function listen(app: NestFastifyApplication, { host, port }: ServerOptions): Promise<string> {
  const name = isIPv6(host) ? `[${host}]` : host;
  await app.listen(port, host).catch((error: unknown) => {
    const { syscall, code = '', message } = error as NodeJS.ErrnoException;
    if (syscall !== 'listen' && syscall !== 'getaddrinfo') throw error;
    throw new BadSettings(`cannot listen on ${name}:${port}: ${LISTEN_FAILURES[code] ?? message}`);
  });
  return `http://${name}:${(app.getHttpServer().address() as AddressInfo).port}`;
}
