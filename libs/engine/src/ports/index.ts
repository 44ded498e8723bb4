// What stores and models implement. It loads nothing else of the engine, so a store's own thread stays small.
export * from './encoding.js';
export * from './event-store.js';
export type * from './grounding-model.js';
export * from './store-errors.js';
