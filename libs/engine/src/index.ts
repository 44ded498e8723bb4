export {
  ErasedSession,
  IdempotencyKeyReused,
  NewerFormat,
  Overloaded,
  UnknownRevision,
  UnknownSession,
} from './errors.js';
export * from './ports/index.js';
export * from './recorded.js';
export * from './session-log.js';
export type { WriteOptions } from './session-writer.js';
export * from './sessions.js';
export { assertStorable, defaultsHashOf, SCHEMA_VERSION } from './stored-format.js';
export type { Turn } from './turn.js';
