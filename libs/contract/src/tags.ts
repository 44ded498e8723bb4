import * as z from 'zod';
import { anyText, obeys, type Rule } from './kinds.js';
import { LIMITS } from './limits.js';
import { pairsFault } from './pairs.js';

export const tagsFault: Rule = (tags) =>
  pairsFault(tags, LIMITS.tags, (_key, value) =>
    typeof value === 'string' ? undefined : { reason: 'must have only strings as values' },
  );

/** There is room to remove every tag and set as many others. */
export const tagChangesFault: Rule = (changes) =>
  pairsFault(changes, 2 * LIMITS.tags, (_key, value) =>
    typeof value === 'string' || value === null
      ? undefined
      : { reason: 'must have only strings or null as values' },
  );

export type Tags = Readonly<Record<string, string>>;
export const Tags = z
  .custom<Tags>()
  .check(obeys(tagsFault))
  .meta({
    description: 'Pairs such as channel and release, which filter sessions and analytics.',
    describedBy: z.object({}).catchall(anyText(LIMITS.label)).meta({ maxProperties: LIMITS.tags }),
  });

export type TagChanges = Readonly<Record<string, string | null>>;
export const TagChanges = z
  .custom<TagChanges>()
  .check(obeys(tagChangesFault))
  .meta({
    description: 'The tags to set, and with `null` those to remove. The others stay.',
    describedBy: z
      .object({})
      .catchall(anyText(LIMITS.label).nullable())
      .meta({ maxProperties: 2 * LIMITS.tags }),
  });
