export * from './commands.js';
export * from './events.js';
export type * from './option.js';
export type * from './outcome.js';
export type { Question } from './question.js';
export * from './settings.js';
export * from './state.js';
