import { InvalidRequest, isObject, type Path, unknownKeyReason } from '@whichone/contract';

/** A class whose fields carry the decorators of `kinds.ts`. */
export type Dto<T extends object = object> = new () => T;

const HOLDS = Symbol('holds');

/** Says that a field holds such a DTO, or a list of them. */
export const Holds = (dto: Dto | [Dto]): PropertyDecorator => Reflect.metadata(HOLDS, dto);

/**
 * The instance that class-validator needs. This stands in for class-transformer, which walks the data: it would
 * overflow on a deep payload, and drop a tag called `constructor` without a word. Here the descent follows the DTOs.
 *
 * @throws InvalidRequest for an unknown key, or for anything but an object where a DTO belongs
 */
export function instantiate(dto: Dto, json: unknown, path: Path = []): object {
  if (!isObject(json)) throw new InvalidRequest(path, 'must be an object');
  const instance = new dto() as Record<string, unknown>;
  for (const [key, value] of Object.entries(json)) {
    if (!Object.hasOwn(instance, key))
      throw new InvalidRequest([...path, key], unknownKeyReason(Object.keys(instance)));
    instance[key] = nested(Reflect.getMetadata(HOLDS, instance, key) as Dto | [Dto], value, [...path, key]);
  }
  return instance;
}

/** A value of the wrong kind is left for the field's own rules to refuse. */
function nested(holds: Dto | [Dto] | undefined, value: unknown, path: Path): unknown {
  if (!Array.isArray(holds)) return holds && isObject(value) ? instantiate(holds, value, path) : value;
  return Array.isArray(value)
    ? value.map((item, index) => instantiate(holds[0], item, [...path, index]))
    : value;
}
