export * from '@whichone/client';
export type { CallResult, ModelProfile } from '@whichone/conversation';
export {
  type Append,
  AppendTooLarge,
  assertResend,
  type Commit,
  type CommitBatch,
  decodeRow,
  encodeAppend,
  type EventStore,
  type GroundingModel,
  type GroundingRequest,
  MAX_APPEND_BYTES,
  MemoryStore,
  type MemoryStoreOptions,
  NO_STREAM,
  type Position,
  RevisionConflict,
  type Row,
  type Snapshot,
  type StoredEvent,
  StoreUnavailable,
  UnknownPosition,
} from '@whichone/engine';
export { BadPack, type Pack } from '@whichone/language';
export { createWhichone, type Whichone, type WhichoneOptions } from './create-whichone.js';
export type { Session } from './local-session.js';
