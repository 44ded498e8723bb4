import { StoreUnusable } from '@whichone/engine/ports';

/** A store that is silent for this long counts as away. */
export const ANSWER_TIMEOUT_MS = 3000;

export class NewerFormat extends StoreUnusable {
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
