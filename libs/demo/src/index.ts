export * from './host.js';
export * from './workspace.js';
