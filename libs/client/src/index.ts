export { WhichoneClient } from './client.js';
export { ConnectionError, ProblemError } from './errors.js';
export type { FollowOptions } from './follow.js';
export type { CallOptions, ClientOptions } from './http/transport.js';
export { isEvent } from './is-event.js';
export type { EventsOptions, SessionClient, WriteOptions } from './session-client.js';

export type * from './insight-types.js';
export type * from './open.js';
export type * from './types.js';
