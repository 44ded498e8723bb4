export { type Answer, readAnswer } from './answer.js';
export { readCases } from './check/labelled-case.js';
export { endingOf, lineOf, reportOn } from './check/report.js';
export { SAMPLES } from './check/samples.js';
export { type Trial, tryCases } from './check/trials.js';
export type { GroundingModel, GroundingRequest } from '@whichone/engine/ports';
export { modelFromEnvironment } from './model-from-environment.js';
export { InvalidModelSettings } from './model-settings.js';
