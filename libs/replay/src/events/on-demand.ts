import type { readEventsFile as read } from './read-events-file.js';

/** Its validators take longer to load than a short replay takes to run, so only an import pays for them. */
export const readEventsFile: typeof read = async (...args) =>
  (await import('./read-events-file.js')).readEventsFile(...args);
