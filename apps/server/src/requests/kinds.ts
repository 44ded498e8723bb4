import { applyDecorators } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { distinctIds, LIMITS, type Rule } from '@whichone/contract';
import {
  ArrayMaxSize,
  ArrayNotEmpty,
  IsArray,
  IsBoolean,
  IsDefined,
  IsIn,
  IsInt,
  IsObject,
  IsString,
  Matches,
  Max,
  MaxLength,
  Min,
  NotEquals,
  ValidateBy,
  ValidateIf,
  ValidateNested,
} from 'class-validator';
import { type Dto, Holds } from './instantiate.js';

// The kinds of field that DTOs have. Each message completes a sentence that starts with the field's path.

export interface FieldOptions {
  readonly optional?: boolean;
  readonly nullable?: boolean;
  /** For a query's parameter. A body is described by its schema in the contract. */
  readonly description?: string;
}

interface TextOptions extends FieldOptions {
  /** By default, the length of a label. */
  readonly maxLength?: number;
  readonly mayBeBlank?: boolean;
}

interface ListOptions extends FieldOptions {
  readonly maxItems: number;
  readonly mayBeEmpty?: boolean;
}

interface IntegerOptions extends FieldOptions {
  readonly minimum?: number;
  readonly maximum?: number;
}

const NOT_NULL = 'must not be null';

/** A field with these rules, which run in order unless it is left out. `IsOptional` would let `null` through. */
export function Field(
  { optional = false, nullable = false, description }: FieldOptions,
  described: ApiPropertyOptions,
  ...rules: PropertyDecorator[]
): PropertyDecorator {
  return applyDecorators(
    ApiProperty({ ...described, description, required: !optional } as ApiPropertyOptions),
    ...(optional ? [] : [IsDefined({ message: ({ value }) => (value === null ? NOT_NULL : 'is required') })]),
    nullable ? ValidateIf((_request, value) => value !== null) : NotEquals(null, { message: NOT_NULL }),
    ...rules,
  );
}

/** A rule of the contract that class-validator lacks. Its message is its fault as JSON, which can hold a path. */
export function Obeys<Value>(rule: Rule<Value>): PropertyDecorator {
  return ValidateBy({
    name: 'obeys',
    validator: {
      validate: (value: Value) => rule(value) === undefined,
      // class-validator would fill in a `$value` in a key that the host chose.
      defaultMessage: (field) => JSON.stringify(rule(field?.value as Value)).replaceAll('$', '\\u0024'),
    },
  });
}

function textRules({ maxLength = LIMITS.label, mayBeBlank }: TextOptions, each = false): PropertyDecorator[] {
  const saying = (reason: string) => ({ each, message: each ? `has an item that ${reason}` : reason });
  return [
    IsString(saying('must be a string')),
    MaxLength(maxLength, saying(`must be at most ${maxLength} characters long`)),
    ...(mayBeBlank ? [] : [Matches(/\S/, saying('must not be blank'))]),
  ];
}

function listRules({ maxItems, mayBeEmpty }: ListOptions): PropertyDecorator[] {
  return [
    IsArray({ message: 'must be a list' }),
    ArrayMaxSize(maxItems, { message: `must have at most ${maxItems} items` }),
    ...(mayBeEmpty ? [] : [ArrayNotEmpty({ message: 'must not be empty' })]),
  ];
}

export function Text(options: TextOptions = {}, ...rules: PropertyDecorator[]): PropertyDecorator {
  const { maxLength = LIMITS.label, mayBeBlank } = options;
  const described = { type: String, minLength: 1, maxLength, ...(!mayBeBlank && { pattern: '\\S' }) };
  return Field(options, described, ...textRules(options), ...rules);
}

export function TextList(options: ListOptions & TextOptions): PropertyDecorator {
  const described = { type: [String] as [StringConstructor], maxItems: options.maxItems };
  return Field(options, described, ...listRules(options), ...textRules(options, true));
}

export function Nested(dto: Dto, options: FieldOptions = {}): PropertyDecorator {
  return Field(options, {}, Holds(dto), IsObject({ message: 'must be an object' }), ValidateNested());
}

/** Its items must each have an `id` of their own. */
export function NestedList(dto: Dto, options: ListOptions): PropertyDecorator {
  return (prototype, name) => {
    const rules = [...listRules(options), Obeys(distinctIds(String(name))), ValidateNested()];
    Field(options, {}, Holds([dto]), ...rules)(prototype, name);
  };
}

export function Flag(options: FieldOptions = {}): PropertyDecorator {
  return Field(options, { type: Boolean }, IsBoolean({ message: 'must be true or false' }));
}

export function Integer(options: IntegerOptions = {}): PropertyDecorator {
  const { minimum = 0, maximum = Number.MAX_SAFE_INTEGER } = options;
  return Field(
    options,
    { type: 'integer', minimum, maximum },
    IsInt({ message: 'must be a whole number' }),
    Min(minimum, { message: `must be at least ${minimum}` }),
    Max(maximum, { message: `must be at most ${maximum}` }),
  );
}

export function OneOf(values: readonly string[], options: FieldOptions = {}): PropertyDecorator {
  const rule = IsIn(values, { message: `must be one of ${values.join(', ')}` });
  return Field(options, { type: String, enum: [...values] }, rule);
}
