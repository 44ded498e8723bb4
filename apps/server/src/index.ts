export { BadSettings, type ServerOptions } from './options.js';
export { type RunningServer, startServer } from './start-server.js';
