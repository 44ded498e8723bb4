import { LIMITS } from '@whichone/contract';
import {
  ArrayMaxSize,
  ArrayNotEmpty,
  IsArray,
  IsBoolean,
  IsIn,
  IsInt,
  IsString,
  Matches,
  Max,
  MaxLength,
  Min,
} from 'class-validator';
import { field, type FieldOptions, type Kind, type RequestClass } from './field.js';
import { referenceTo } from './schema.js';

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

const NOT_BLANK = /\S/;

function text({ maxLength = LIMITS.label, mayBeBlank }: TextOptions, each = false): Kind {
  const saying = (reason: string) => ({ each, message: each ? `has an item that ${reason}` : reason });
  return {
    schema: { type: 'string', maxLength, ...(!mayBeBlank && { minLength: 1 }) },
    rules: [
      IsString(saying('must be a string')),
      MaxLength(maxLength, saying(`must be at most ${maxLength} characters long`)),
      ...(mayBeBlank ? [] : [Matches(NOT_BLANK, saying('must not be blank'))]),
    ],
  };
}

function list({ maxItems, mayBeEmpty }: ListOptions, item: Kind): Kind {
  return {
    ...item,
    schema: { type: 'array', items: item.schema, maxItems, ...(!mayBeEmpty && { minItems: 1 }) },
    rules: [
      IsArray({ message: 'must be a list' }),
      ArrayMaxSize(maxItems, { message: `must have at most ${maxItems} items` }),
      ...(mayBeEmpty ? [] : [ArrayNotEmpty({ message: 'must not be empty' })]),
      ...item.rules,
    ],
  };
}

const object = (dto: RequestClass): Kind => ({ schema: referenceTo(dto), rules: [], nested: dto });

export function Text(description: string, options: TextOptions = {}): PropertyDecorator {
  return field(description, options, text(options));
}

export function TextList(description: string, options: ListOptions & TextOptions): PropertyDecorator {
  return field(description, options, list(options, text(options, true)));
}

export function Nested(
  dto: RequestClass,
  description: string,
  options: FieldOptions = {},
): PropertyDecorator {
  return field(description, options, object(dto));
}

/** Items that have an `id` must each have their own. */
export function NestedList(dto: RequestClass, description: string, options: ListOptions): PropertyDecorator {
  return field(description, options, list(options, object(dto)));
}

export function Flag(description: string, options: FieldOptions = {}): PropertyDecorator {
  return field(description, options, {
    schema: { type: 'boolean' },
    rules: [IsBoolean({ message: 'must be true or false' })],
  });
}

export function Integer(description: string, options: IntegerOptions = {}): PropertyDecorator {
  const { minimum = 0, maximum } = options;
  const ceiling = maximum ?? Number.MAX_SAFE_INTEGER;
  return field(description, options, {
    schema: { type: 'integer', minimum, ...(maximum !== undefined && { maximum }) },
    rules: [
      IsInt({ message: 'must be a whole number' }),
      Min(minimum, { message: `must be at least ${minimum}` }),
      Max(ceiling, { message: `must be at most ${ceiling}` }),
    ],
  });
}

export function OneOf(
  values: readonly string[],
  description: string,
  options: FieldOptions = {},
): PropertyDecorator {
  return field(description, options, {
    schema: { type: 'string', enum: values },
    rules: [IsIn(values, { message: `must be one of ${values.join(', ')}` })],
  });
}
