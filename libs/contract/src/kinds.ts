import * as z from 'zod';
import { formatPath, type Path } from './invalid-request.js';
import { LIMITS } from './limits.js';

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

type Immutable<T> = [Json] extends [T]
  ? T
  : T extends object
    ? { readonly [Key in keyof T]: Immutable<T[Key]> }
    : T;

/** The type of what a schema accepts, read-only throughout. */
export type Infer<Schema extends z.ZodType> = Immutable<z.output<Schema>>;

/** Why a value is refused. `reason` completes a sentence that starts with the field, or with `path` inside it. */
export interface Fault {
  readonly reason: string;
  readonly path?: Path;
}

/** A rule that no schema language has. Schemas and DTOs share these. */
export type Rule<Value = unknown> = (value: Value) => Fault | undefined;

export function obeys<Value>(rule: Rule<Value>): z.core.$ZodCheck<Value> {
  return z.superRefine((value: Value, context) => {
    const fault = rule(value);
    if (fault) context.addIssue({ code: 'custom', message: fault.reason, path: [...(fault.path ?? [])] });
  });
}

export const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const CHARACTER = /.[\uFE0E\uFE0F]?/gsu;

/** An emoji counts once, with the selector that asks for its picture. */
export const fitsIn = (text: string, maxLength: number): boolean =>
  text.length <= maxLength || text.replace(CHARACTER, '.').length <= maxLength;

/** Text that may be blank. */
export const anyText = (maxLength: number): z.ZodString =>
  z
    .string()
    .refine((value) => fitsIn(value, maxLength), `must be at most ${maxLength} characters long`)
    .meta({ maxLength });

export const text = (maxLength: number = LIMITS.label): z.ZodString =>
  anyText(maxLength)
    .refine((value) => /\S/.test(value), 'must not be blank')
    .meta({ minLength: 1, pattern: '\\S' });

export const count = z.int().min(0);

export const time = z.iso.datetime({ offset: true, error: 'must be a time such as 2026-01-28T10:00:00Z' });

/** Only as much of a list is looked at as it takes to refuse it, so a huge one cannot make a huge error. */
const capped = (maxItems: number) => (json: unknown) =>
  Array.isArray(json) && json.length > maxItems ? json.slice(0, maxItems + 1) : json;

interface Size {
  readonly min?: 1;
  readonly max: number;
}

export function textList({ min, max }: Size): z.ZodType<string[]> {
  const item = text();
  const list = <Item extends z.ZodType>(of: Item) =>
    min ? z.array(of).max(max).min(min) : z.array(of).max(max);
  const itemFault: Rule<unknown[]> = (items) => {
    const isText = (each: unknown): boolean => typeof each === 'string';
    if (!items.every(isText)) return { reason: 'has an item that must be a string' };
    const [fault] = items.slice(0, max).flatMap((each) => item.safeParse(each).error?.issues ?? []);
    return fault && { reason: `has an item that ${fault.message}` };
  };
  return list(z.custom<string>())
    .check(obeys(itemFault))
    .meta({ describedBy: list(item) });
}

/** @param field the list's own name, by which the reason points at the first of the two */
export const distinctIds =
  (field: string): Rule<readonly { readonly id: unknown }[]> =>
  (items) => {
    const indexById = new Map<unknown, number>();
    for (const [index, { id }] of items.entries()) {
      const earlier = typeof id === 'string' ? indexById.get(id) : undefined;
      if (earlier !== undefined)
        return {
          path: [index, 'id'],
          reason: `is repeated: ${formatPath([field, earlier])} has the same id`,
        };
      indexById.set(id, index);
    }
    return undefined;
  };

/** A list of things that each have an id of their own. */
export function listById<Item extends { id: string }>(
  field: string,
  item: z.ZodType<Item>,
  { min, max }: Size,
): z.ZodType<Item[]> {
  const list = z
    .array(item)
    .max(max)
    .check(obeys(distinctIds(field)));
  return z.preprocess(capped(max), min ? list.min(min) : list);
}
