import { formatPath, InvalidRequest, type Path } from '@whichone/contract';
import { isObject } from 'class-validator';
import { fieldsOf, type Field, type RequestClass } from './field.js';
import { firstError } from './validate.js';

/**
 * Checks `json` against a DTO, and gives it back as plain JSON in which no key holds `undefined`.
 *
 * The descent follows the DTOs rather than the data, so no input can make it deep, and payloads and tags pass
 * through untouched. class-transformer would walk them, and drop keys such as `__proto__` without a word.
 *
 * @param path where `json` sits in a larger document
 * @throws InvalidRequest for the first fault
 */
export function parseRequest<T extends object>(dto: RequestClass<T>, json: unknown, path: Path = []): T {
  if (!isObject(json)) throw new InvalidRequest(path, 'must be an object');
  const fields = fieldsOf(dto);
  const request: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(json)) {
    if (!fields.has(key)) throw new InvalidRequest([...path, key], unknownKeyReason(fields));
    if (value !== undefined) request[key] = value;
  }

  const error = firstError(dto, request);
  if (error)
    throw new InvalidRequest([...path, error.property], Object.values(error.constraints ?? {}).join());

  for (const key in request) {
    const field = fields.get(key);
    if (!field?.nested) continue;
    const parse = field.schema.type === 'array' ? parseList : parseRequest;
    request[key] = parse(field.nested, request[key], [...path, key]);
  }
  return request as T;
}

function parseList(dto: RequestClass, list: unknown, path: Path): object[] {
  const indexById = new Map<unknown, number>();
  return (list as unknown[]).map((json, index) => {
    const item = parseRequest(dto, json, [...path, index]);
    if (!('id' in item)) return item;
    const earlier = indexById.get(item.id);
    if (earlier !== undefined) {
      const original = formatPath([...path.slice(-1), earlier]);
      throw new InvalidRequest([...path, index, 'id'], `is repeated: ${original} has the same id`);
    }
    indexById.set(item.id, index);
    return item;
  });
}

function unknownKeyReason(fields: ReadonlyMap<string, Field>): string {
  return `is an unknown key (expected ${[...fields.keys()].join(', ') || 'none'})`;
}

/** As `parseRequest`, for a URL's query: there every value is a string, or several if its key is repeated. */
export function parseQuery<T extends object>(dto: RequestClass<T>, query: object): T {
  const fields = fieldsOf(dto);
  const entries = Object.entries(query).map(([key, value]: [string, unknown]) => {
    const type = fields.get(key)?.schema.type;
    if (type === 'array') return [key, [value].flat()];
    if (type !== undefined && Array.isArray(value))
      throw new InvalidRequest([key], 'must be given only once');
    if (type === 'integer' && /^-?\d+$/.test(String(value))) return [key, Number(value)];
    if (type === 'boolean' && (value === 'true' || value === 'false')) return [key, value === 'true'];
    return [key, value];
  });
  return parseRequest(dto, Object.fromEntries(entries));
}
