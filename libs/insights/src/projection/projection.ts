import { keyOfSession } from '@whichone/contract';
import { type Configuration, findEvent } from '@whichone/conversation';
import { UnknownPosition } from '@whichone/stores';
import { type AppendBatch, firstRevisionOf, type SessionLog } from '@whichone/engine';
import { ReadModelsInvalid } from '../errors.js';
import { type Checkpoint, readMeta, writeMeta } from '../storage/meta.js';
import type { ReadModels } from '../storage/read-models.js';
import { Projector } from './projector.js';
import { type Counts, Tally } from './tally.js';

/** Feeds open read models from the log. A batch and its checkpoint are one transaction, so each counts once. */
export class Projection {
  constructor(
    private readonly log: SessionLog,
    readonly models: ReadModels,
  ) {}

  get checkpoint(): Checkpoint | undefined {
    return readMeta(this.models.sql, 'checkpoint');
  }

  get totals(): Counts {
    const { sql } = this.models;
    return new Tally(readMeta(sql, 'totals')).raiseTo(readMeta(sql, 'formerTotals') ?? {}).toJSON();
  }

  /**
   * Gives each batch once it is stored.
   *
   * @throws ReadModelsInvalid
   */
  async *follow(signal: AbortSignal): AsyncGenerator<AppendBatch, void> {
    await this.verify();
    try {
      for await (const batch of this.log.subscribe(this.checkpoint?.position ?? null, signal)) {
        const defaults = await this.defaultsOf(batch);
        this.models.sql.db.transaction(() => this.store(batch, defaults)).immediate();
        yield batch;
      }
    } catch (error) {
      throw error instanceof UnknownPosition ? restored() : error;
    }
  }

  /**
   * A restored log may have grown past the checkpoint again, so its length proves nothing.
   *
   * @throws ReadModelsInvalid
   */
  async verify(): Promise<void> {
    if ((await this.log.identity()) !== readMeta(this.models.sql, 'identity'))
      throw new ReadModelsInvalid('they were built from another store');
    const last = this.checkpoint?.last;
    if (!last) return;
    const [append] = await this.log.read(
      keyOfSession({ tenant: null, sessionId: last.sessionId }),
      last.revision - 1,
      1,
    );
    const purgedSince = append && firstRevisionOf(append) > last.revision;
    if (!purgedSince && append?.events.at(-1)?.id !== last.id) throw restored();
  }

  private async defaultsOf({ appends }: AppendBatch): Promise<Map<string, Configuration>> {
    const defaults = new Map<string, Configuration>();
    for (const { events } of appends) {
      const hash = findEvent(events, 'SessionStarted')?.defaultsHash;
      if (hash && !defaults.has(hash)) defaults.set(hash, (await this.log.defaults(hash)).settings);
    }
    return defaults;
  }

  private store({ appends, position, caughtUp }: AppendBatch, defaults: Map<string, Configuration>): void {
    const { sql } = this.models;
    const projector = new Projector(this.models, defaults);
    for (const append of appends) projector.apply(append);

    const totals = new Tally(readMeta(sql, 'totals')).addAll(projector.save());
    if (caughtUp) {
      totals.raiseTo(readMeta(sql, 'formerTotals') ?? {});
      writeMeta(sql, 'formerTotals', {});
    }
    writeMeta(sql, 'totals', totals.toJSON());

    const append = appends.at(-1);
    const event = append?.events.at(-1);
    const last = append &&
      event && { sessionId: append.sessionId, revision: event.revision, id: event.id, at: event.at };
    writeMeta(sql, 'checkpoint', { position, last: last ?? this.checkpoint?.last });
  }
}

const restored = (): Error => new ReadModelsInvalid('the store was restored to an earlier state');
