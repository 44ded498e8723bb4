export * from './errors.js';
export * from './recorded.js';
export * from './session-log.js';
export { SCHEMA_VERSION } from './stored-format.js';
export type { Turn } from './turn.js';
