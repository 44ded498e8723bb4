import { randomUUID } from 'node:crypto';

const LAST_REVISION = '9223372036854775807';

const systemEvent = (type: string, json?: string): Proposed => ({
  id: randomUUID(),
  type,
  contentType: json ? 'application/json' : 'application/octet-stream',
  data: Buffer.from(json ?? ''),
  metadata: new Uint8Array(),
});

export interface Proposed {
  id: string;
  type: string;
  contentType: string;
  data: Uint8Array;
  metadata: Uint8Array;
}

export interface Recorded extends Proposed {
  stream: string;
  revision: number;
  position: number;
  created: number;
}

/** The storage that the nodes of the EventStoreDB double share. */
export class Log {
  /** `$all`, which keeps truncated events until a scavenge. */
  private records: Recorded[] = [];
  private readonly byStream = new Map<string, Recorded[]>();
  private readonly listeners = new Set<() => void>();
  private visibleThrough = Infinity;

  /** -1 expects no stream. Says whether the events are there now. */
  append(stream: string, expected: number | 'any', events: Proposed[]) {
    const held = this.byStream.get(stream) ?? [];
    const head = held.at(-1)?.revision ?? -1;
    const beginsAgain = this.isSoftDeleted(stream);
    if (expected !== 'any' && expected !== head && !(beginsAgain && expected === -1)) {
      const following = held.filter(({ revision }) => revision > expected);
      return following[0]?.revision === expected + 1 && events.every(({ id }, n) => following[n]?.id === id);
    }
    this.byStream.set(stream, held);
    for (const [n, event] of events.entries()) {
      const position = this.end + 100 + event.data.length;
      const record = { ...event, stream, revision: head + 1 + n, position, created: Date.now() };
      held.push(record);
      this.records.push(record);
    }
    if (beginsAgain) this.append(`$$${stream}`, 'any', [systemEvent('$metadata', `{"$tb":${head + 1}}`)]);
    this.notify();
    return true;
  }

  /** As an operator does. The stream reads as if it had never been, and an append goes on where it stopped. */
  softDelete(stream: string) {
    this.append(`$$${stream}`, 'any', [systemEvent('$metadata', `{"$tb":${LAST_REVISION}}`)]);
  }

  /** As an operator does. The stream ends in an event with no data and no metadata, and refuses every call. */
  tombstone(stream: string) {
    this.append(stream, 'any', [systemEvent('$streamDeleted')]);
  }

  isTombstoned(stream: string) {
    return this.byStream.get(stream)?.at(-1)?.type === '$streamDeleted';
  }

  /** What a read of the stream shows, or undefined if it never existed. */
  stream(name: string) {
    const held = this.byStream.get(name)?.filter(({ position }) => position <= this.visibleThrough);
    if (this.isSoftDeleted(name)) return undefined;
    const { $tb = 0, $maxCount = Infinity } = this.settingsOf(name);
    return held?.filter(({ revision }) => revision >= $tb).slice(-$maxCount);
  }

  get all() {
    const hiding = this.visibleThrough < this.end;
    return hiding ? this.records.filter(({ position }) => position <= this.visibleThrough) : this.records;
  }

  get end() {
    return this.records.at(-1)?.position ?? 0;
  }

  /** Removes what reads no longer show, but never a stream's last event. */
  scavenge() {
    const kept = new Set(
      [...this.byStream].flatMap(([name, held]) => [...(this.stream(name) ?? []), held.at(-1)]),
    );
    this.keep((record) => kept.has(record));
  }

  /** As after a restore from a backup. */
  rewind(position: number) {
    this.keep((record) => record.position <= position);
  }

  /** Hides the last event, as if it were not indexed yet, until the returned function is called. */
  hideLast() {
    this.visibleThrough = this.end - 1;
    return () => {
      this.visibleThrough = Infinity;
      this.notify();
    };
  }

  onAppend(listener: () => void) {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private settingsOf(stream: string) {
    const settings = this.byStream.get(`$$${stream}`)?.at(-1);
    return settings ? JSON.parse(Buffer.from(settings.data).toString()) : {};
  }

  private isSoftDeleted(stream: string) {
    return this.settingsOf(stream).$tb === Number(LAST_REVISION);
  }

  keep(wanted: (record: Recorded) => boolean) {
    this.records = this.records.filter(wanted);
    for (const [name, held] of this.byStream) this.byStream.set(name, held.filter(wanted));
  }

  private notify() {
    for (const listener of this.listeners) setImmediate(listener);
  }
}
