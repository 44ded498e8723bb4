export {
  AppendTooLarge,
  MAX_APPEND_BYTES,
  RevisionConflict,
  StoreUnavailable,
  StoreUnusable,
  UnknownPosition,
} from './errors.js';
export * from './event-store.js';
export * from './open.js';
