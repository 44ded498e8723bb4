import { LIMITS } from '@whichone/contract';
import { isObject, maxLength } from 'class-validator';
import { field, Satisfies } from './field.js';

function tagsFault(tags: unknown): string | undefined {
  if (!isObject(tags)) return 'must be an object';
  const pairs: [string, unknown][] = Object.entries(tags);
  if (pairs.length > LIMITS.tags) return `must have at most ${LIMITS.tags} pairs`;
  if (pairs.some(([key]) => key.trim() === '')) return 'must not have a blank key';
  if (pairs.some(([, value]) => typeof value !== 'string')) return 'must have only strings as values';
  return pairs.flat().every((text) => maxLength(text, LIMITS.label))
    ? undefined
    : `must have keys and values of at most ${LIMITS.label} characters`;
}

export function Tags(description: string): PropertyDecorator {
  const schema = {
    type: 'object',
    maxProperties: LIMITS.tags,
    additionalProperties: { type: 'string', maxLength: LIMITS.label },
  };
  return field(description, { optional: true }, { schema, rules: [Satisfies('tags', tagsFault)] });
}
