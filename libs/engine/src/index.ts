export {
  ErasedSession,
  IdempotencyKeyReused,
  NewerFormat,
  Overloaded,
  UnknownRevision,
  UnknownSession,
} from './errors.js';
export * from './json.js';
export * from './log/damage.js';
export * from './log/recorded.js';
export * from './log/session-log.js';
export { assertStorable, defaultsHashOf, SCHEMA_VERSION } from './log/stored-format.js';
export { MemoryStore, type MemoryStoreOptions } from './memory/memory-store.js';
export * from './ports/index.js';
export { type Refusal, refusalOf } from './refusal.js';
export * from './sessions.js';
export { giveWay, sleep } from './time.js';
export type { WriteOptions } from './writing/session-writer.js';
export type { Turn } from './writing/turn.js';
