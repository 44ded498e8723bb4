export type * from './wire/events.js';
export type * from './wire/open.js';
export type * from './wire/option.js';
export type * from './wire/outcome.js';
export type * from './wire/problem.js';
export type * from './wire/state.js';
export type * from './wire/turn.js';
export type * from './wire/writes.js';
