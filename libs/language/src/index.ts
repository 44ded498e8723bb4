export { examine, type Examination, type Examples, type FailedExample } from './examples.js';
export { Languages, type Circumstances, type Reader } from './languages.js';
export type * from './message.js';
export { KINDS, type Kind } from './pack/kinds.js';
export { BadPack, extend, type Pack } from './pack/pack.js';
export type { HostText } from './replies/host-reply.js';
