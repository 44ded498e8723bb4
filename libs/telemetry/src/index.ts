export * from './prometheus.js';
export { startTelemetry } from './start-telemetry.js';
export type { Telemetry } from './telemetry.js';
