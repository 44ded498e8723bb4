import { LRUCache } from 'lru-cache';
import { v4 as uuid } from 'uuid';
import type { Row, Snapshot } from '../ports/index.js';

/** Some 10,000 conversations of a few turns each. */
const DEFAULT_MAX_BYTES = 64 * 1024 * 1024;
/** What holding a row costs besides its text. */
const ROW_BYTES = 160;

export interface NumberedRow extends Row {
  readonly position: number;
}

interface Stream {
  /** Oldest first. */
  readonly rows: NumberedRow[];
  /** The first revision that no purge has taken. */
  readonly firstRevision: number;
  readonly snapshot: Snapshot | undefined;
  readonly bytes: number;
}

/** The data of a `MemoryStore`. Past its bound it forgets whole streams, the one unused for longest first. */
export class MemoryLog {
  readonly documents = new Map<string, string>();
  private readonly streams: LRUCache<string, Stream>;
  private readonly byPosition = new Map<number, NumberedRow>();
  private readonly watchers = new Set<() => void>();
  private lastPosition = 0;
  private id: string | undefined;

  constructor(maxBytes = DEFAULT_MAX_BYTES) {
    if (!Number.isSafeInteger(maxBytes) || maxBytes < 1)
      throw new RangeError('maxBytes must be a whole number above 0');
    this.streams = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ bytes, snapshot }) => bytes + (snapshot?.body.length ?? 0),
      dispose: (stream, _name, reason) => {
        if (reason !== 'set') this.forget(stream);
      },
    });
  }

  /** Drawn when first asked for: edge runtimes give no random numbers as a module loads. */
  get identity(): string {
    return (this.id ??= uuid());
  }

  /** The position of the newest row. They count up from 1. */
  get end(): number {
    return this.lastPosition;
  }

  names(): string[] {
    return [...this.streams.keys()];
  }

  rowsOf(name: string): readonly Row[] {
    return this.streams.get(name)?.rows ?? [];
  }

  *rowsAfter(position: number): Generator<NumberedRow, void> {
    while (position < this.lastPosition) {
      const row = this.byPosition.get(++position);
      if (row) yield row;
    }
  }

  add(row: Row, firstRevision: number): void {
    const numbered = { position: ++this.lastPosition, ...row };
    const stream = this.streams.get(row.stream) ?? { rows: [], firstRevision, snapshot: undefined, bytes: 0 };
    stream.rows.push(numbered);
    this.byPosition.set(numbered.position, numbered);
    this.keep(row.stream, { ...stream, bytes: stream.bytes + ROW_BYTES + row.body.length });
    this.wakeWatchers();
  }

  purge(name: string): void {
    this.streams.delete(name);
  }

  snapshotOf(name: string): Snapshot | undefined {
    return this.streams.get(name)?.snapshot;
  }

  /** Keeps the newest, and none of events that are gone. */
  keepSnapshot(name: string, snapshot: Snapshot): void {
    const stream = this.streams.get(name);
    if (stream && snapshot.revision >= (stream.snapshot?.revision ?? stream.firstRevision))
      this.keep(name, { ...stream, snapshot });
  }

  /** Resolves when a row is added, or when `signal` aborts. */
  changed(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.watchers.delete(wake);
        signal.removeEventListener('abort', wake);
        resolve();
      };
      this.watchers.add(wake);
      signal.addEventListener('abort', wake);
    });
  }

  wakeWatchers(): void {
    for (const wake of this.watchers) wake();
  }

  /** The cache does not take a stream that alone is over the bound. */
  private keep(name: string, stream: Stream): void {
    if (!this.streams.set(name, stream).has(name)) this.forget(stream);
  }

  private forget({ rows }: Stream): void {
    for (const { position } of rows) this.byPosition.delete(position);
  }
}
