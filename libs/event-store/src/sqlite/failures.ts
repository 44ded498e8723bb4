/**
 * Whether SQLite itself raised `error`, with a code that starts with `code`. `instanceof` cannot tell: the addon
 * keeps the error class of the first context that loaded it.
 */
export function isSqliteError(error: unknown, code = 'SQLITE_'): boolean {
  return String((error as { code?: unknown } | null)?.code).startsWith(code);
}
