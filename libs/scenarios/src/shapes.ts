import { InvalidRequest, type Path } from '@whichone/requests';

export type Fields = Readonly<Record<string, unknown>>;

export const isObject = (json: unknown): json is Fields =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

export function objectAt(json: unknown, path: Path): Fields {
  if (isObject(json)) return json;
  throw new InvalidRequest(path, 'must be an object of keys and values');
}

export function textAt(json: unknown, path: Path): string {
  if (typeof json === 'string' && json.trim() !== '') return json;
  throw new InvalidRequest(path, json === undefined ? 'is required' : 'must be text, and not blank');
}

export function allowOnly(keys: readonly string[], fields: Fields, path: Path): void {
  const unknown = Object.keys(fields).find((key) => !keys.includes(key));
  if (unknown === undefined) return;
  throw new InvalidRequest([...path, unknown], `is an unknown key (expected ${keys.join(', ')})`);
}
