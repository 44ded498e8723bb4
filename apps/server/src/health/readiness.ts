import { setTimeout as sleep } from 'node:timers/promises';
import { type MonitoredStore, StoreUnavailable } from '@whichone/stores';
import type { Logger } from 'pino';

const WATCH_EVERY_MS = 500;
/** Anyone may ask whether the server is ready, and each answer costs a write. */
const PROBE_SPACING_MS = 50;

/** Knows whether writes can succeed, and tells the log once of each cause that they cannot. */
export class Readiness {
  /** Empty while the server is ready. */
  private readonly causes = new Set<string>();
  private lastProbe: Promise<unknown> = Promise.resolve();
  private nextProbe: Promise<string | undefined> | undefined;

  constructor(
    private readonly store: MonitoredStore,
    private readonly logger: Logger,
    private readonly draining: AbortSignal,
  ) {}

  /** Notices trouble, and its end, with no request to prompt it. While all is well, it writes nothing. */
  async watch(): Promise<void> {
    await this.findObstacle();
    while (!this.draining.aborted) {
      if (this.causes.size > 0) await this.findObstacle();
      else await this.store.ping().catch((error: unknown) => this.noteFailure(error));
      await sleep(WATCH_EVERY_MS, undefined, { ref: false });
    }
  }

  /** Why a write would fail now, if it would. Those who ask while a probe is under way share the next one. */
  findObstacle(): Promise<string | undefined> {
    if (this.nextProbe) return this.nextProbe;
    const probe = this.lastProbe.then(() => {
      this.nextProbe = undefined;
      return this.probe();
    });
    this.lastProbe = probe.then(() => sleep(PROBE_SPACING_MS));
    return (this.nextProbe = probe);
  }

  /** @returns the cause */
  noteFailure(error: unknown): string {
    const cause = error instanceof StoreUnavailable ? error.message : String(error);
    const isNews = !this.causes.has(cause) && !this.draining.aborted;
    if (isNews) this.logger.error({ cause }, 'not ready: the event store is unavailable');
    this.causes.add(cause);
    return cause;
  }

  private async probe(): Promise<string | undefined> {
    try {
      await this.store.ping();
      await this.store.probeWrite();
    } catch (error) {
      return this.noteFailure(error);
    }
    if (this.causes.size > 0) this.logger.info('ready again: the event store takes writes');
    this.causes.clear();
    return undefined;
  }
}
