export * from './conditions.js';
export * from './facts.js';
export * from './ranking.js';
export { dayIn } from './calendar.js';
