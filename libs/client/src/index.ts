export { WhichoneClient } from './client.js';
export { ConnectionError, ProblemError } from './errors.js';
export type { FollowOptions } from './follow.js';
export type { CallOptions, ClientOptions } from './http/transport.js';
export { isEvent } from './is-event.js';
export type { EventsOptions, SessionClient, WriteOptions } from './session-client.js';

export type * from './wire/events.js';
export type * from './wire/insights.js';
export type * from './wire/open.js';
export type * from './wire/option.js';
export type * from './wire/outcome.js';
export type * from './wire/problem.js';
export type * from './wire/replay.js';
export type * from './wire/state.js';
export type * from './wire/turn.js';
export type * from './wire/writes.js';
