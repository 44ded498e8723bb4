export { readConfigFile } from './config-file.js';
export { needsDirection, onSession, playScenario } from './play.js';
export { parseScenarios, readScenarios } from './read-scenarios.js';
export { runScenario } from './run-scenario.js';
