import type { Configuration } from '@whichone/contract';
import { findEvent } from '@whichone/conversation';
import {
  type AppendBatch,
  damageOf,
  firstRevisionOf,
  LostDefaults,
  type RecordedAppend,
  type SessionDamage,
  type SessionLog,
  UnknownPosition,
} from '@whichone/engine';
import { codeOf, ReadModelsInvalid } from '../errors.js';
import { hasRecentCounts, rollUpCounts } from '../storage/counts.js';
import { type Checkpoint, readMeta, writeMeta } from '../storage/meta.js';
import { readTotals } from '../storage/peek.js';
import type { ReadModels } from '../storage/read-models.js';
import { type Counts, Tally } from '../tally.js';
import { assertSameLog, restored } from './lineage.js';
import { Projector } from './projector.js';

const ROLL_UP_MS = 2000;

type DefaultsByHash = ReadonlyMap<string, Configuration>;

/** Feeds open read models from the log. A batch and its checkpoint are one transaction, so each counts once. */
export class Projection {
  private rolledUpAt = performance.now();

  constructor(
    private readonly log: SessionLog,
    readonly models: ReadModels,
  ) {}

  get checkpoint(): Checkpoint | undefined {
    return readMeta(this.models.sql, 'checkpoint');
  }

  get totals(): Counts {
    return readTotals(this.models.sql);
  }

  /**
   * Gives each batch once it is stored.
   *
   * @throws ReadModelsInvalid
   */
  async *follow(signal: AbortSignal): AsyncGenerator<AppendBatch, void> {
    await this.verify();
    try {
      for await (const found of this.log.subscribe(this.checkpoint?.position ?? null, signal)) {
        yield this.store(found, await this.defaultsOf(found));
        this.tidy();
      }
    } catch (error) {
      throw error instanceof UnknownPosition ? restored() : error;
    }
  }

  /** @throws ReadModelsInvalid */
  verify(): Promise<void> {
    return assertSameLog(this.log, {
      identity: readMeta(this.models.sql, 'identity'),
      checkpoint: this.checkpoint,
    });
  }

  /** Rolls the recent counts up, if it is time. */
  tidy(): void {
    const { sql } = this.models;
    if (performance.now() < this.rolledUpAt + ROLL_UP_MS || !hasRecentCounts(sql)) return;
    sql.db.transaction(() => rollUpCounts(sql)).immediate();
    this.rolledUpAt = performance.now();
  }

  /** Those that the store has lost are left out. */
  private async defaultsOf({ appends }: AppendBatch): Promise<DefaultsByHash> {
    const defaults = new Map<string, Configuration>();
    for (const hash of new Set(appends.map(defaultsHashOf))) {
      try {
        if (hash !== undefined) defaults.set(hash, (await this.log.defaults(hash)).settings);
      } catch (error) {
        if (!(error instanceof LostDefaults)) throw error;
      }
    }
    return defaults;
  }

  /** @returns the batch, less the appends that made no sense */
  private store(batch: AppendBatch, defaults: DefaultsByHash): AppendBatch {
    const { db } = this.models.sql;
    const store = db.transaction((sound: AppendBatch) => {
      this.advance(batch, this.project(sound, defaults));
      return sound;
    });
    const known = without(batch, 'the store has lost the defaults that it started with', (append) => {
      const hash = defaultsHashOf(append);
      return hash !== undefined && !defaults.has(hash);
    });
    try {
      return store.immediate(known);
    } catch (error) {
      if (!isNonsense(error)) throw error;
      return store.immediate(this.withoutNonsense(known, defaults));
    }
  }

  /** Finds the appends that are sound JSON but no events of ours, by projecting each alone and undoing it all. */
  private withoutNonsense(batch: AppendBatch, defaults: DefaultsByHash): AppendBatch {
    const { db } = this.models.sql;
    const attempt = db.transaction((append: RecordedAppend) =>
      this.project({ appends: [append], damaged: [] }, defaults),
    );
    db.exec('BEGIN IMMEDIATE');
    try {
      return without(batch, 'one of its events does not have the shape of its type', (append) => {
        try {
          attempt(append);
          return false;
        } catch (error) {
          if (!isNonsense(error)) throw error;
          return true;
        }
      });
    } finally {
      if (db.inTransaction) db.exec('ROLLBACK');
    }
  }

  /** @returns what that adds to the totals */
  private project(
    { appends, damaged }: Pick<AppendBatch, 'appends' | 'damaged'>,
    defaults: DefaultsByHash,
  ): Counts {
    const projector = new Projector(this.models, defaults);
    for (const damage of damaged) projector.setAside(damage);
    for (const append of appends) projector.apply(append);
    return projector.save();
  }

  private advance({ appends, position, caughtUp }: AppendBatch, added: Counts): void {
    const { sql } = this.models;
    const totals = new Tally(readMeta(sql, 'totals')).addAll(added);
    if (caughtUp) {
      totals.raiseTo(readMeta(sql, 'formerTotals') ?? {});
      writeMeta(sql, 'formerTotals', {});
    }
    writeMeta(sql, 'totals', totals.toJSON());

    const append = appends.at(-1);
    const event = append?.events.at(-1);
    const last = append &&
      event && { sessionId: append.key, revision: event.revision, id: event.id, at: event.at };
    writeMeta(sql, 'checkpoint', { position, last: last ?? this.checkpoint?.last });
  }
}

const defaultsHashOf = ({ events }: RecordedAppend): string | undefined =>
  findEvent(events, 'SessionStarted')?.defaultsHash;

/** Moves the appends that are unfit to the batch's damage. */
function without(
  batch: AppendBatch,
  cause: string,
  isUnfit: (append: RecordedAppend) => boolean,
): AppendBatch {
  const appends: RecordedAppend[] = [];
  const damaged: SessionDamage[] = [...batch.damaged];
  for (const append of batch.appends) {
    if (isUnfit(append)) damaged.push(damageOf(append.key, firstRevisionOf(append), cause));
    else appends.push(append);
  }
  return { ...batch, appends, damaged };
}

/** What data of the wrong shape causes, as a full disk or a damaged file does not. */
const isNonsense = (error: unknown): boolean =>
  !(error instanceof ReadModelsInvalid) &&
  (!codeOf(error).startsWith('SQLITE_') || /^SQLITE_CONSTRAINT_(NOTNULL|PRIMARYKEY)/.test(codeOf(error)));
