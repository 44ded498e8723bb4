import type { Tags, TagsInUse } from '@whichone/client';
import { Tally } from '../projection/tally.js';
import { parseStored } from '../storage/parse-stored.js';
import type { ReadModels } from '../storage/read-models.js';
import type { Answer } from './paging.js';

const MOST_USED = 100;

export function findTags({ sql }: ReadModels): Answer<TagsInUse> {
  const keys = new Tally();
  const valuesByKey = new Map<string, Tally>();
  const sets = sql.each<{ json: string; holders: number }>(
    "SELECT json, holders FROM labels CROSS JOIN words USING (id) WHERE kind = 'tags'",
  );
  for (const { json, holders } of sets) {
    for (const [key, value] of Object.entries(parseStored(json) as Tags)) {
      const values = valuesByKey.get(key) ?? new Tally();
      valuesByKey.set(key, values);
      keys.add(`used:${key}`, holders);
      values.add(`used:${value}`, holders);
    }
  }
  return { tags: mostUsed(keys).map((key) => ({ key, values: mostUsed(valuesByKey.get(key)) })) };
}

const mostUsed = (tally: Tally | undefined): string[] =>
  (tally?.split('used') ?? [])
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_USED)
    .map(([name]) => name);
