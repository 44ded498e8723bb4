import type { Schema } from './json-schema.js';

// Later releases add fields and values to answers, and a client generated today must not refuse them.

const LIMITS = /^(?:min|max)(?:imum|Length|Items|Properties)$|^pattern$/;

/** One object with the fields of every kind: a `oneOf` would rule out the kinds that are yet to come. */
export function flattened({ oneOf, anyOf, ...schema }: Schema): Schema {
  const kinds = oneOf ?? anyOf;
  if (!kinds) return schema;
  if (!kinds.every(({ properties }) => properties)) return { ...schema, anyOf: kinds };

  const properties: Record<string, Schema> = {};
  for (const [name, field] of kinds.flatMap((kind) => Object.entries(kind.properties ?? {}))) {
    const known = properties[name] ?? field;
    properties[name] = known.enum
      ? { ...known, enum: [...new Set([...known.enum, ...(field.enum ?? [])])] }
      : known;
  }
  const required = Object.keys(properties).filter((name) =>
    kinds.every((kind) => kind.required?.includes(name)),
  );
  return { type: 'object', ...schema, properties, required };
}

/** Without what rules anything out: limits, closed objects and enumerations. */
export function opened({ enum: values, ...schema }: Schema): Schema {
  const kept = Object.entries(schema).filter(
    ([keyword, value]) => !LIMITS.test(keyword) && !(keyword === 'additionalProperties' && value === false),
  );
  const known = values?.filter((value) => typeof value === 'string') ?? [];
  if (known.length === 0) return Object.fromEntries(kept);
  const description = `${schema.description ?? ''} Known values: ${known.join(', ')}.`.trim();
  return { ...Object.fromEntries(kept), description, 'x-extensible-enum': known };
}
