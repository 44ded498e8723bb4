import { type DynamicModule, Global, Module } from '@nestjs/common';
import { SessionLog, Sessions } from '@whichone/engine';
import { Languages } from '@whichone/language';
import type { MonitoredStore } from '@whichone/stores';
import type { Logger } from 'pino';
import { Readiness } from './health/readiness.js';
import type { ServerOptions } from './options.js';

/** Injects the `ServerOptions`. */
export const OPTIONS = Symbol('options');
/** Injects pino's `Logger`. Never give it what a user or a host wrote. */
export const LOGGER = Symbol('logger');
/** Injects the `MonitoredStore`. */
export const STORE = Symbol('store');
/** Injects an `AbortSignal` that fires when the server starts to drain. */
export const DRAINING = Symbol('draining');

export interface Core {
  readonly options: ServerOptions;
  readonly logger: Logger;
  readonly readiness: Readiness;
  readonly store: MonitoredStore;
  readonly log: SessionLog;
  readonly sessions: Sessions;
  readonly languages: Languages;
  readonly draining: AbortSignal;
}

/**
 * What any module can inject. All of it is opened before Nest starts, and Nest's shutdown hooks run after the
 * last request has been answered and before the store is closed.
 */
@Global()
@Module({})
export class CoreModule {
  static of(core: Core): DynamicModule {
    const providers = [
      { provide: OPTIONS, useValue: core.options },
      { provide: LOGGER, useValue: core.logger },
      { provide: Readiness, useValue: core.readiness },
      { provide: DRAINING, useValue: core.draining },
      { provide: STORE, useValue: core.store },
      { provide: SessionLog, useValue: core.log },
      { provide: Sessions, useValue: core.sessions },
      { provide: Languages, useValue: core.languages },
    ];
    return { module: CoreModule, providers, exports: providers };
  }
}
