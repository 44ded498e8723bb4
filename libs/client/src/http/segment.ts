/** An id as part of a URL's path. */
export function segment(id: string, role: string): string {
  // A URL drops these segments however they are escaped, so the call would reach another route.
  if (['', '.', '..'].includes(id)) throw new TypeError(`"${id}" cannot be ${role} in a URL`);
  return encodeURIComponent(id);
}
