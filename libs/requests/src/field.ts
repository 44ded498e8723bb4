import { IsDefined, ValidateBy, ValidateIf, type ValidationArguments } from 'class-validator';

/** A DTO: a class whose properties carry the decorators of this library. */
export type RequestClass<T extends object = object> = new () => T;

/** A schema object of OpenAPI 3.0. */
export type Schema = Readonly<Record<string, unknown>>;

export interface FieldOptions {
  readonly optional?: boolean;
  readonly nullable?: boolean;
}

export interface Kind {
  readonly schema: Schema;
  /** class-validator's decorators, in the order in which they run. Messages leave out the field's name. */
  readonly rules: readonly PropertyDecorator[];
  /** The DTO of the value or, in a list, of each item. */
  readonly nested?: RequestClass;
}

export interface Field extends FieldOptions, Kind {
  readonly description: string;
}

const declared = new WeakMap<object, Map<string, Field>>();

export function fieldsOf(dto: RequestClass): ReadonlyMap<string, Field> {
  return declared.get(dto) ?? ownFields(dto);
}

/** A subclass starts with the fields of its parent. */
function ownFields(dto: object): Map<string, Field> {
  const fields = declared.get(dto) ?? new Map(declared.get(Object.getPrototypeOf(dto) as object));
  declared.set(dto, fields);
  return fields;
}

/** Whether the value is an absence that the field allows, to which no rule applies. */
export function isLeftOut({ optional = false, nullable = false }: FieldOptions, value: unknown): boolean {
  return value === undefined ? optional : value === null && nullable;
}

/** Declares a field once, for both validation and the API's description, so that the two cannot differ. */
export function field(description: string, options: FieldOptions, kind: Kind): PropertyDecorator {
  const rules = [
    ValidateIf((_request, value) => !isLeftOut(options, value)),
    IsDefined({ message: ({ value }) => (value === null ? 'must not be null' : 'is required') }),
    ...kind.rules,
  ];
  return (prototype, name) => {
    ownFields(prototype.constructor).set(String(name), { description, ...options, ...kind });
    for (const apply of rules) apply(prototype, name);
  };
}

/** A rule that class-validator lacks. `faultOf` gives the reason why a value is refused, if it is. */
export function Satisfies(name: string, faultOf: (value: unknown) => string | undefined): PropertyDecorator {
  return ValidateBy({
    name,
    validator: {
      validate: (value) => faultOf(value) === undefined,
      defaultMessage: ({ value }: ValidationArguments) => faultOf(value) ?? '',
    },
  });
}
