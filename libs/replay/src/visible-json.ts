/** What JSON leaves raw, though YAML forbids it, some tools end a line at it, or a terminal obeys it. */
const INVISIBLE = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g;

/** JSON that is safe to print and to save, whatever users typed. It parses to the same value. */
export function visibleJson(value: unknown): string {
  return JSON.stringify(value).replace(
    INVISIBLE,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
