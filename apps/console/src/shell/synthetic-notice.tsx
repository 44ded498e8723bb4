import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useInUse } from '../api/use-in-use.js';
import { Badge } from '../ui/badge.js';
import { isSynthetic } from '../ui/tag-list.js';

export function SyntheticNotice(): ReactNode {
  const hasSynthetic = useInUse().tags.some(({ key, values }) =>
    values.some((value) => isSynthetic(key, value)),
  );
  return (
    hasSynthetic && (
      <Badge tone="amber" title="Sessions tagged traffic:synthetic were made up. They are not real users.">
        <FlaskConical /> <span className="wide-label">Synthetic traffic</span>
      </Badge>
    )
  );
}
