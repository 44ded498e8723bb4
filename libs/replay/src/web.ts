// The part that runs on web-standard APIs alone: all but reading files.
export { exportEvents } from './events/export-events.js';
export { reportOn } from './report.js';
export { exportScenario } from './scenario/export-scenario.js';
export { openSessionIn } from './stored-session.js';
