export { readConfigFile } from './config-file.js';
export { parseScenarios, readScenarios } from './read-scenarios.js';
export { runScenario } from './run-scenario.js';
