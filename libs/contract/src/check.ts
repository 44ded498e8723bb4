import type * as z from 'zod';
import { InvalidRequest, type Path } from './invalid-request.js';
import type { Infer } from './kinds.js';

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  tuple: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  object: 'an object',
  record: 'an object',
};

/**
 * Gives `json` back untouched, so that payloads and the order of keys stay as they were sent.
 *
 * @param path where `json` sits in a larger document
 * @throws InvalidRequest for the first fault
 */
export function check<Schema extends z.ZodType>(
  schema: Schema,
  json: unknown,
  path: Path = [],
): Infer<Schema> {
  if (schema.safeParse(json).success) return json as Infer<Schema>;
  // Wording is asked for only now, since zod parses faster without it.
  const issues = schema.safeParse(json, { error: reasonOf }).error?.issues ?? [];
  const issue = firstOf(issues);
  const key = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  throw new InvalidRequest([...path, ...(issue.path as Path), ...key], issue.message);
}

type Issue = z.core.$ZodIssue;

/** The outermost fault, and there an unknown key: a misspelt one explains why another is missing. */
function firstOf(issues: readonly Issue[]): Issue {
  const issue = issues.reduce((first, each) => (each.path.length < first.path.length ? each : first));
  if (issue.code !== 'invalid_union') return issue;
  // Of the forms that a value may take, the one that it got furthest into is the one that was meant.
  const [meant] = issue.errors
    .map(firstOf)
    .filter(({ code, path }) => code !== 'invalid_type' || path.length > 0)
    .sort((one, other) => other.path.length - one.path.length);
  return meant ? { ...meant, path: [...issue.path, ...meant.path] } : issue;
}

function reasonOf(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is required';
  if (issue.input === null) return issue.path?.length ? 'must not be null' : 'must be an object';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_NAMES[isWhole(issue.inst) ? 'int' : issue.expected] ?? `a ${issue.expected}`}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'invalid_union':
      return Array.isArray(issue.options)
        ? `must be one of ${issue.options.join(', ')}`
        : 'has the wrong type';
    case 'too_big':
      return issue.origin === 'array'
        ? `must have at most ${issue.maximum} items`
        : `must be at most ${issue.maximum}`;
    case 'too_small':
      return issue.origin === 'array' ? 'must not be empty' : `must be at least ${issue.minimum}`;
    case 'unrecognized_keys':
      return unknownKeyReason(Object.keys((issue.inst as z.ZodObject).shape));
    default:
      return 'is not valid';
  }
}

const isWhole = (schema: unknown): boolean => (schema as Partial<z.ZodNumber>).format === 'safeint';

export const unknownKeyReason = (expected: readonly string[]): string =>
  `is an unknown key (expected ${expected.join(', ') || 'none'})`;
