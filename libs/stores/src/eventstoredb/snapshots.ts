import { binaryEvent, NO_STREAM, type RecordedEvent } from '@eventstore/db-client';
import { MAX_APPEND_BYTES, type Snapshot } from '@whichone/engine/ports';
import type { Connection } from './connection.js';
import { snapshotStream } from './layout.js';
import { raiseLimit } from './stream-metadata.js';

const SAVED = 'SnapshotSaved';
/** A scavenge spares a stream's last event, so that must be one with no words. It also bars older snapshots. */
const PURGED = 'SnapshotsPurged';

/** A session's snapshots are a stream of their own, which keeps only its last event. */
export class Snapshots {
  constructor(private readonly connection: Connection) {}

  async load(stream: string): Promise<Snapshot | undefined> {
    const last = await this.connection.readLast(snapshotStream(stream));
    if (last?.type !== SAVED) return undefined;
    return { revision: revisionOf(last), body: Buffer.from(last.data as Uint8Array).toString() };
  }

  /** One that the server would refuse as too large is left out, as any snapshot may be. */
  async save(stream: string, { revision, body }: Snapshot): Promise<void> {
    const data = Buffer.from(body);
    if (data.length > MAX_APPEND_BYTES) return;
    await this.replace(stream, SAVED, revision, data, (held) => held <= revision);
  }

  async purge(stream: string, keptFrom: number): Promise<void> {
    await this.replace(stream, PURGED, keptFrom, new Uint8Array(), (held) => held < keptFrom);
  }

  private async replace(
    stream: string,
    type: string,
    revision: number,
    data: Uint8Array,
    outdates: (heldRevision: number) => boolean,
  ): Promise<void> {
    const name = snapshotStream(stream);
    const event = binaryEvent({ type, data, metadata: { revision } });
    for (;;) {
      const last = await this.connection.readLast(name);
      if (last && !outdates(revisionOf(last))) return;
      if (!last) await raiseLimit(this.connection, name, '$maxCount', 1);
      if (await this.connection.append(name, last?.revision ?? NO_STREAM, [event])) return;
    }
  }
}

function revisionOf(event: RecordedEvent): number {
  return (event.metadata as { revision: number }).revision;
}
