/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function randomId(): string {
  const random = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
