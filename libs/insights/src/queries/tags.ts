import type { Tags, TagsInUse } from '@whichone/contract';
import { parseStored } from '../storage/parse-stored.js';
import { ALL_TIME } from '../storage/schema.js';
import { Tally } from '../tally.js';
import type { Answer } from './paging.js';
import type { Scope } from './scope.js';

const MOST_USED = 100;

/** What the filters can be given. */
export function findTagsInUse(scope: Scope): Answer<TagsInUse> {
  return { tags: tagsIn(scope), locales: localesIn(scope), tenants: tenantsIn(scope) };
}

function tagsIn(scope: Scope): TagsInUse['tags'] {
  const keys = new Tally();
  const valuesByKey = new Map<string, Tally>();
  const where = scope.inSpace();
  const sets = scope.sql.each<{ json: string; holders: number }>(
    `SELECT json, holders FROM attributes t INDEXED BY tag_sets CROSS JOIN texts USING (id)
     WHERE kind = 'tags' AND ${where.text}`,
    ...where.values,
  );
  for (const { json, holders } of sets) {
    for (const [key, value] of Object.entries(parseStored(json) as Tags)) {
      const values = valuesByKey.get(key) ?? new Tally();
      valuesByKey.set(key, values);
      keys.add(`used:${key}`, holders);
      values.add(`used:${value}`, holders);
    }
  }
  return mostUsed(keys).map((key) => ({ key, values: mostUsed(valuesByKey.get(key)) }));
}

const mostUsed = (tally: Tally | undefined): string[] =>
  (tally?.split('used') ?? [])
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_USED)
    .map(([name]) => name);

function localesIn(scope: Scope): string[] {
  const { text, values } = scope.inSpace();
  const rows = scope.sql.all<{ locale: string }>(
    `SELECT locale FROM counts t WHERE span = ${ALL_TIME} AND ${text}
     UNION SELECT locale FROM recent_counts t WHERE ${text} ORDER BY locale`,
    ...[...values, ...values],
  );
  return rows.map(({ locale }) => locale);
}

/** It leaps from each tenant to the next, and so reads one session of each. */
function tenantsIn(scope: Scope): string[] {
  const { text, values } = scope.inSpace();
  const after = (tenant: string): string | undefined =>
    scope.sql.get<{ tenant: string }>(
      `SELECT tenant FROM sessions t WHERE ${text} AND tenant <> '' AND tenant > ? ORDER BY tenant LIMIT 1`,
      ...[...values, tenant],
    )?.tenant;
  const tenants: string[] = [];
  for (let tenant = after(''); tenant !== undefined; tenant = after(tenant)) tenants.push(tenant);
  return tenants;
}
