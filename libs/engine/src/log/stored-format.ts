import type { SessionKey } from '@whichone/contract';
import type { Settings } from '@whichone/conversation';
import { hexDigest } from '../digest.js';
import { NewerFormat } from '../errors.js';
import { type Append, type Commit, encodeAppend } from '../ports/index.js';
import { DamagedSession, damageOf } from './damage.js';
import { type Envelope, type IdentifiedEvent, type RecordedAppend, recordedAppend } from './recorded.js';

/** Raise it when stored data changes shape, and teach `upcast` the old shape. */
export const SCHEMA_VERSION = 1;

const STREAM_PREFIX = 'session-';

/** An envelope as stored, once an append. */
interface Metadata {
  readonly v: number;
  readonly command: string;
  readonly turn: number;
  readonly at: string;
  readonly trace?: string;
  readonly key?: string;
  readonly hash?: string;
}

export const streamOf = (key: SessionKey): string => STREAM_PREFIX + key;

export const isSessionStream = (stream: string): boolean => stream.startsWith(STREAM_PREFIX);

export const keyOfStream = (stream: string): SessionKey => stream.slice(STREAM_PREFIX.length) as SessionKey;

export const defaultsHashOf = (settings: Settings): string => hexDigest(JSON.stringify(settings));

export function encode({ envelope, events }: RecordedAppend): Append {
  const metadata: Metadata = {
    v: envelope.schemaVersion,
    command: envelope.commandId,
    turn: envelope.turn,
    at: envelope.at,
    ...(envelope.traceparent !== undefined && { trace: envelope.traceparent }),
    ...(envelope.idempotency && { key: envelope.idempotency.key, hash: envelope.idempotency.requestHash }),
  };
  return { metadata, events: events.map(({ id, type, data }) => ({ id, type, data })) };
}

/** The store checks this too. It is for a caller that must know before it appends something else. */
export function assertStorable(append: RecordedAppend): void {
  encodeAppend(encode(append));
}

/** @throws DamagedSession, NewerFormat */
export function decode(commit: Commit): RecordedAppend {
  const { stream, firstRevision, metadata, events } = upcast(commit);
  if (!isMetadata(metadata)) {
    throw new DamagedSession(
      damageOf(keyOfStream(stream), firstRevision, "its commit's time, turn or command is missing"),
    );
  }
  const { v, command, turn, at, trace, key, hash: requestHash } = metadata;
  const envelope: Envelope = {
    schemaVersion: v,
    commandId: command,
    turn,
    at,
    ...(trace !== undefined && { traceparent: trace }),
    ...(key !== undefined && requestHash !== undefined && { idempotency: { key, requestHash } }),
  };
  return recordedAppend(keyOfStream(stream), firstRevision, envelope, events as readonly IdentifiedEvent[]);
}

function isMetadata(metadata: Partial<Metadata>): metadata is Metadata {
  const { v, command, turn, at = '' } = metadata;
  return (
    Number.isInteger(v) &&
    typeof command === 'string' &&
    Number.isInteger(turn) &&
    !Number.isNaN(Date.parse(at))
  );
}

/** The one place that knows of other schema versions. All that is read passes through it. */
function upcast(commit: Commit): Commit {
  const { v } = commit.metadata as Metadata;
  if (v > SCHEMA_VERSION) throw new NewerFormat(keyOfStream(commit.stream), v, SCHEMA_VERSION);
  return commit;
}
