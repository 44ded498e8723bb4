import { useQuery } from '@tanstack/react-query';
import type { TagsInUse } from '@whichone/client';
import { whichone } from './access.js';

/** None until they have loaded: they only suggest filters. */
export function useTags(): TagsInUse['tags'] {
  const { data } = useQuery({ queryKey: ['tags'], queryFn: ({ signal }) => whichone().tags({ signal }) });
  return data?.tags ?? [];
}

export function tagFilters(tags: TagsInUse['tags']): string[] {
  return tags.flatMap(({ key, values }) => values.map((value) => `${key}:${value}`));
}
