import { fieldsOf, type Field, type RequestClass, type Schema } from './field.js';

export const referenceTo = (dto: RequestClass): Schema => ({ $ref: `#/components/schemas/${dto.name}` });

function describe({ schema, description, nullable }: Field): Schema {
  // OpenAPI 3.0 ignores whatever stands beside a $ref, and allows `nullable` only beside a type.
  return {
    ...('$ref' in schema ? { allOf: [schema] } : schema),
    description,
    ...(nullable && 'type' in schema && { nullable }),
  };
}

/** The schemas of a DTO and of those within it, under the names by which `referenceTo` points at them. */
export function schemasOf(dto: RequestClass): Record<string, Schema> {
  const fields = [...fieldsOf(dto)];
  const required = fields.filter(([, { optional }]) => !optional).map(([name]) => name);
  return {
    [dto.name]: {
      type: 'object',
      additionalProperties: false,
      properties: Object.fromEntries(fields.map(([name, field]) => [name, describe(field)])),
      ...(required.length > 0 && { required }),
    },
    ...Object.fromEntries(
      fields.flatMap(([, { nested }]) => (nested ? Object.entries(schemasOf(nested)) : [])),
    ),
  };
}
