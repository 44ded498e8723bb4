import { components } from './components.js';
import type { Schema } from './json-schema.js';

/** Gives a schema a name in the document, and returns a reference to it. */
export function named(name: string, schema: Schema): Schema {
  components[name] = schema;
  return { $ref: `#/components/schemas/${name}` };
}

interface Optional {
  readonly optional: Schema;
}

/** A schema for each key of `T`, so that the compiler keeps the description and the wire types together. */
type Properties<T> = { readonly [Key in keyof T]-?: object extends Pick<T, Key> ? Optional : Schema };

export const optional = (schema: Schema): Optional => ({ optional: schema });

/** An object in an answer. Later releases may add to it, so other properties are never ruled out. */
export function object<T>(properties: Properties<T>, description?: string): Schema {
  const entries = Object.entries<Optional | Schema>(properties);
  const required = entries.filter(([, schema]) => !('optional' in schema)).map(([key]) => key);
  return {
    type: 'object',
    description,
    properties: Object.fromEntries(
      entries.map(([key, schema]) => [key, (schema.optional ?? schema) as Schema]),
    ),
    ...(required.length > 0 && { required }),
  };
}

/** The known values are not an `enum`, from which a generated client would refuse tomorrow's. */
export function openEnum(values: readonly string[], description = ''): Schema {
  return {
    type: 'string',
    description: `${description} Known values: ${values.join(', ')}.`.trim(),
    'x-extensible-enum': values,
  };
}

export const string = (description?: string): Schema => ({ type: 'string', description });
export const time = (description?: string): Schema => ({ type: 'string', format: 'date-time', description });
export const integer = (description?: string): Schema => ({ type: 'integer', description });
export const boolean = (description?: string): Schema => ({ type: 'boolean', description });
export const array = (items: Schema, description?: string): Schema => ({ type: 'array', items, description });

/** Takes the schema itself: in OpenAPI 3.0, nothing beside a reference can admit `null`. */
export const nullable = (schema: Schema): Schema => ({ ...schema, nullable: true });
