export type * from './recorded.js';
