import { ANY, jsonEvent } from '@eventstore/db-client';
import { StoreUnavailable } from '@whichone/engine/ports';
import { pause } from '../subscription.js';
import { type Connection, Tombstoned } from './connection.js';
import { partOf, PURGES_STREAM, sessionStream } from './layout.js';
import type { Snapshots } from './snapshots.js';
import { raiseLimit } from './stream-metadata.js';

const SWEEP_EVERY_MS = 5000;
const PURGES_A_SWEEP = 4096;
/** An append that has not landed after this long never will. */
const LANDING_MS = 5 * 60_000;

export interface Purge {
  readonly stream: string;
  /** The revision at which the append that supplants the stream is to land. */
  readonly keptFrom: number;
}

/**
 * No transaction spans a stream, its metadata and its snapshots. So a purge is announced in a queue before its
 * append is sent, and every replica sweeps that queue for purges that a crash left half done.
 */
export class Purges {
  constructor(
    private readonly connection: Connection,
    private readonly snapshots: Snapshots,
  ) {}

  /** Announcing one twice does no harm, so there is no revision to expect. */
  async announce(purge: Purge): Promise<void> {
    await this.connection.append(PURGES_STREAM, ANY, [
      jsonEvent({ type: 'PurgeAnnounced', data: { ...purge } }),
    ]);
  }

  /** False while nothing is at the purge's revision. If another append took that place, nothing is purged. */
  async settle({ stream, keptFrom }: Purge): Promise<boolean> {
    try {
      const [event] = await this.connection.read(sessionStream(stream), {
        fromRevision: BigInt(keptFrom),
        maxCount: 1,
      });
      // A stream that an operator deleted goes on where it had stopped, which is later than was expected.
      if (event && partOf(event)?.supplants) await this.carryOut(stream, Number(event.revision));
      return event !== undefined;
    } catch (error) {
      if (!(error instanceof Tombstoned)) throw error;
      await this.snapshots.purge(stream, Number.MAX_SAFE_INTEGER);
      return true;
    }
  }

  async sweepUntil(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        await this.sweep(signal);
      } catch (error) {
        if (!(error instanceof StoreUnavailable)) throw error;
      }
      await pause(SWEEP_EVERY_MS, signal);
    }
  }

  private async sweep(signal: AbortSignal): Promise<void> {
    let settledBelow = 0;
    let awaited = false;
    for (const { data, revision, created } of await this.connection.read(PURGES_STREAM, {
      maxCount: PURGES_A_SWEEP,
    })) {
      if (signal.aborted) return;
      const settled = await this.settle(data as unknown as Purge);
      awaited ||= !settled && Date.now() - created.getTime() < LANDING_MS;
      if (!awaited) settledBelow = Number(revision) + 1;
    }
    if (settledBelow > 0) await raiseLimit(this.connection, PURGES_STREAM, '$tb', settledBelow);
  }

  private async carryOut(stream: string, keptFrom: number): Promise<void> {
    await this.snapshots.purge(stream, keptFrom);
    await raiseLimit(this.connection, sessionStream(stream), '$tb', keptFrom);
  }
}
