/** The read models cannot be used for now. Turns are not affected. */
export class ReadModelsUnavailable extends Error {
  override readonly name = 'ReadModelsUnavailable';
}

/** The read models hold another history than the log, or cannot be read: they must be built again. */
export class ReadModelsInvalid extends Error {
  override readonly name = 'ReadModelsInvalid';

  constructor(
    message: string,
    /** The totals counted this same log, so the new ones must not be lower. */
    readonly keepsTotals = false,
  ) {
    super(message);
  }
}

/** The log is empty, so these read models may be the last copy of its turns. They are left as they are. */
export class LogLost extends ReadModelsUnavailable {
  constructor(folder: string, turns: number) {
    super(
      `the store is empty, but the read models in ${folder} hold ${turns} turns: restore the store, or delete read-models.db* there to start afresh`,
    );
  }
}

/** A query that is well formed, but cannot be answered. The message starts with the name of the filter. */
export class InvalidFilter extends Error {
  override readonly name = 'InvalidFilter';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code);

/** Whether trying again is useless until the file has been replaced. */
export function isFileDamage(error: unknown): boolean {
  return (
    /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error)) ||
    (codeOf(error) === 'SQLITE_ERROR' && /no such (table|column|index)|has no column/.test(messageOf(error)))
  );
}
