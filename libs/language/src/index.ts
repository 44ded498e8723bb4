export { CAPABILITIES, GENERAL_VERB, REPLIES, listAlternatives } from './english/replies.js';
export type * from './message.js';
export { enumerates } from './enumerates.js';
export { readMessage } from './read-message.js';
