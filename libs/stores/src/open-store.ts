import { type EventStore, StoreUnusable } from '@whichone/engine/ports';
import { openEventStore } from './open.js';

/**
 * A durable store for `createWhichone`, as `serve --data FOLDER` or `serve --store URL` would open it.
 *
 * @param folderOrUrl a folder for SQLite, which is made if it is missing, or a `postgres://` or `esdb://` URL
 */
export async function openStore(folderOrUrl: string): Promise<EventStore> {
  if (!folderOrUrl) throw new StoreUnusable('openStore needs a folder or a URL');
  const isUrl = /^[a-z][a-z\d+.-]+:\/\//i.test(folderOrUrl);
  return openEventStore(isUrl ? { data: '', url: folderOrUrl } : { data: folderOrUrl });
}
