import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTags } from '../api/use-tags.js';
import { Badge } from '../ui/badge.js';
import { isSynthetic } from '../ui/tag-list.js';

/** Being on every page, its query is also what finds out that the service wants a key. */
export function SyntheticNotice(): ReactNode {
  const hasSynthetic = useTags().some(({ key, values }) => values.some((value) => isSynthetic(key, value)));
  return (
    hasSynthetic && (
      <Badge tone="amber" title="Sessions tagged traffic:synthetic were made up. They are not real users.">
        <FlaskConical /> Synthetic traffic
      </Badge>
    )
  );
}
