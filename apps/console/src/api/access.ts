import { ProblemError, WhichoneClient } from '@whichone/client';
import { useSyncExternalStore } from 'react';

/** The key stays with the tab, and leaves it only in the `Authorization` header. */
const STORED_KEY = 'whichone.key';

interface Access {
  readonly key: string | null;
  readonly isAsking: boolean;
}

let access: Access = { key: sessionStorage.getItem(STORED_KEY), isAsking: false };
const changes = new EventTarget();

function change(next: Access): void {
  access = next;
  changes.dispatchEvent(new Event('change'));
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener('change', listener);
  return () => changes.removeEventListener('change', listener);
}

export function useAccess(): Access {
  return useSyncExternalStore(subscribe, () => access);
}

/** Someone is watching, so it shows a failure sooner than a host's client would. */
export function whichone(key = access.key): WhichoneClient {
  return new WhichoneClient({ url: location.origin, apiKey: key ?? undefined, retries: 1 });
}

export function keepKey(key: string): void {
  sessionStorage.setItem(STORED_KEY, key);
  change({ key, isAsking: false });
}

export function askForKey(): void {
  sessionStorage.removeItem(STORED_KEY);
  change({ key: null, isAsking: true });
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof ProblemError ? error.status : undefined;
}
