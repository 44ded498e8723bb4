export * from './analytics.js';
export * from './moment.js';
export * from './pages.js';
export type * from './queries.js';
export * from './review.js';
export * from './vocabulary.js';
