import { StoreUnavailable, StoreUnusable } from '@whichone/engine/ports';

/** A store that is silent for this long counts as away. */
export const ANSWER_TIMEOUT_MS = 3000;

/** Nothing was ever stored there, and the caller did not want a new store. */
export class NoStore extends StoreUnusable {}

/** The storage itself is damaged, beyond any one stream. Waiting will not mend it. */
export class DamagedStore extends StoreUnavailable {}

/** What a server has cached, the defaults that its sessions name included, is not in the store that answers now. */
export class ReplacedStore extends StoreUnavailable {
  constructor(kind: string) {
    super(`${kind}: the store was emptied or replaced while it was in use: put it back, or restart`);
  }
}

export class NewerStoreFormat extends StoreUnusable {
  constructor(store: string, format: number, known: number) {
    super(
      `${store} was written by a newer version of Whichone (format ${format}; this version reads ${known})`,
    );
  }
}

/** A refused connection to a name with several addresses is an `AggregateError` with no message of its own. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return (error as Partial<Error> | null)?.message ?? String(error);
}
