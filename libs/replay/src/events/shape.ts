import { InvalidRequest, type Path } from '@whichone/requests';

/** Throws `InvalidRequest` unless the JSON has this shape. Keys that it does not know may be added later. */
export type Shape = (json: unknown, path: Path) => void;

function satisfying(isValid: (json: unknown) => boolean, what: string): Shape {
  return (json, path) => {
    if (!isValid(json)) throw new InvalidRequest(path, json === undefined ? 'is missing' : `must be ${what}`);
  };
}

export const text = satisfying((json) => typeof json === 'string', 'text');
export const flag = satisfying((json) => typeof json === 'boolean', 'true or false');
export const number = satisfying(Number.isFinite, 'a number');
export const count = satisfying((json) => Number.isSafeInteger(json) && Number(json) >= 0, 'a whole number');

export const matching = (pattern: RegExp, what: string): Shape =>
  satisfying((json) => typeof json === 'string' && pattern.test(json), what);

const TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)$/;

export const time = satisfying(
  (json) => typeof json === 'string' && TIME.test(json) && !Number.isNaN(Date.parse(json)),
  'a time such as 2026-01-28T10:00:00.000Z',
);

export function optional(shape: Shape): Shape {
  return (json, path) => json !== undefined && shape(json, path);
}

export function nullable(shape: Shape): Shape {
  return (json, path) => json !== null && shape(json, path);
}

export function list(item: Shape): Shape {
  return (json, path) => {
    satisfying(Array.isArray, 'a list')(json, path);
    (json as unknown[]).forEach((each, index) => item(each, [...path, index]));
  };
}

const anObject = satisfying(
  (json) => typeof json === 'object' && !!json && !Array.isArray(json),
  'an object',
);

export function object(fields: Readonly<Record<string, Shape>> = {}): Shape {
  return (json, path) => {
    anObject(json, path);
    for (const [key, shape] of Object.entries(fields))
      shape((json as Record<string, unknown>)[key], [...path, key]);
  };
}

/** An object whose shape depends on what it has under `key`. */
export function oneOf<Tag extends string>(key: string, shapes: Readonly<Record<Tag, Shape>>): Shape {
  const known = satisfying(
    (tag) => typeof tag === 'string' && Object.hasOwn(shapes, tag),
    'one that we know',
  );
  const tagged = object({ [key]: known });
  return (json, path) => {
    tagged(json, path);
    shapes[(json as Record<string, Tag>)[key] as Tag](json, path);
  };
}
