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
export { NoStore } from './errors.js';
export type * from './monitored-store.js';
export * from './open.js';
