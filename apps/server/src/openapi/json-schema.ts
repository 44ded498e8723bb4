import * as z from 'zod';

/** A schema object of OpenAPI 3.0. */
export interface Schema {
  readonly [keyword: string]: unknown;
  /** The name of the component that it should become. */
  readonly title?: string;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: string[];
  readonly enum?: unknown[];
  readonly oneOf?: Schema[];
  readonly anyOf?: Schema[];
}

/** All in one piece, with a `title` on each part that `names` has. */
export function jsonSchemaOf(schema: z.ZodType, names: ReadonlyMap<unknown, string>): Schema {
  return z.toJSONSchema(schema, {
    target: 'openapi-3.0',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      // A shape that is checked by a rule of our own names another that describes it.
      const { describedBy } = z.globalRegistry.get(zodSchema) ?? {};
      if (describedBy) Object.assign(jsonSchema, jsonSchemaOf(describedBy as z.ZodType, names));
      delete jsonSchema.describedBy;
      if (Object.keys(jsonSchema.properties ?? {}).length === 0) delete jsonSchema.properties;
      const title = nameOf(zodSchema, names);
      if (title !== undefined) jsonSchema.title = title;
    },
  }) as Schema;
}

/** Describing a schema makes a copy of it, which knows its parent. */
function nameOf(
  schema: z.core.$ZodType | undefined,
  names: ReadonlyMap<unknown, string>,
): string | undefined {
  return schema && (names.get(schema) ?? nameOf(schema._zod.parent, names));
}

/** Rewrites every part of a schema, the innermost first. */
export function rewrite(schema: Schema, change: (part: Schema) => Schema): Schema {
  const inner = (part: unknown): unknown =>
    typeof part === 'object' ? rewrite(part as Schema, change) : part;
  const entries = Object.entries(schema).map(([keyword, value]): [string, unknown] => {
    if (keyword === 'items' || keyword === 'additionalProperties') return [keyword, inner(value)];
    if (keyword === 'oneOf' || keyword === 'anyOf') return [keyword, (value as Schema[]).map(inner)];
    if (keyword !== 'properties') return [keyword, value];
    return [
      keyword,
      Object.fromEntries(Object.entries(value as object).map(([name, part]) => [name, inner(part)])),
    ];
  });
  return change(Object.fromEntries(entries));
}
