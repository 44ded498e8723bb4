export { type Answer, readAnswer } from './answer.js';
export type { GroundingModel, GroundingRequest } from '@whichone/engine/ports';
export { modelFromEnvironment } from './model-from-environment.js';
export { InvalidModelSettings } from './model-settings.js';
export { type Trial, trySamples } from './check/try-samples.js';
