import { useQuery } from '@tanstack/react-query';
import type { TagsInUse } from '@whichone/client';
import { whichone } from './access.js';

type InUse = Pick<TagsInUse, 'tags' | 'locales' | 'tenants'>;

/** The tags, locales and tenants in use. None until they have loaded: they only suggest filters. */
export function useInUse(): InUse {
  const { data } = useQuery({ queryKey: ['tags'], queryFn: ({ signal }) => whichone().tags({ signal }) });
  return data ?? { tags: [], locales: [], tenants: [] };
}

export function tagFilters(tags: InUse['tags']): string[] {
  return tags.flatMap(({ key, values }) => values.map((value) => `${key}:${value}`));
}
