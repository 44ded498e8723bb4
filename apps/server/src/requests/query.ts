import { InvalidRequest } from '@whichone/contract';
import type { Dto } from './instantiate.js';

/** In a URL's query every value is a string, or several if its key is repeated. This gives each its field's type. */
export function typedQuery(dto: Dto, query: object): object {
  const entries = Object.entries(query).map(([key, value]: [string, unknown]) => {
    const type: unknown = Reflect.getMetadata('design:type', dto.prototype as object, key);
    if (type === Array) return [key, [value].flat()];
    if (type !== undefined && Array.isArray(value))
      throw new InvalidRequest([key], 'must be given only once');
    if (type === Number && /^-?\d+$/.test(String(value))) return [key, Number(value)];
    if (type === Boolean && (value === 'true' || value === 'false')) return [key, value === 'true'];
    return [key, value];
  });
  return Object.fromEntries(entries) as object;
}
