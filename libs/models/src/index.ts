export { type Answer, readAnswer } from './answer.js';
export type * from './grounding-model.js';
export { modelFromEnvironment } from './model-from-environment.js';
export { InvalidModelSettings } from './model-settings.js';
export { type Trial, trySamples } from './check/try-samples.js';
