export { type Answer, type FailureCause, readAnswer } from './answer.js';
export type * from './grounding-model.js';
