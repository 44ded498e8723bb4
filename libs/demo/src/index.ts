export * from './host.js';
export * from './samples.js';
export * from './workspace.js';
