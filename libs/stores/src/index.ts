export {
  type Append,
  AppendTooLarge,
  type Commit,
  type CommitBatch,
  type EventStore,
  MAX_APPEND_BYTES,
  NO_STREAM,
  type Position,
  RevisionConflict,
  type Snapshot,
  type StoredEvent,
  StoreUnavailable,
  StoreUnusable,
  UnknownPosition,
} from '@whichone/engine/ports';
export * from './open.js';
