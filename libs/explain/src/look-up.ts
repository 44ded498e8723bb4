/** A later release may send names that we have never heard of. */
export function lookUp<Value>(
  table: Readonly<Record<string, Value>>,
  name: string | undefined,
): Value | undefined {
  return name !== undefined && Object.hasOwn(table, name) ? table[name] : undefined;
}

/** The table's words for a name, or else the name itself, made readable. */
export function wordsFor(table: Readonly<Record<string, string>>, name: string): string {
  return lookUp(table, name) ?? name.replaceAll('_', ' ');
}
