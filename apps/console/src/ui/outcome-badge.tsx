import type { ReactNode } from 'react';
import { toneOfKind } from '../words/outcomes.js';
import { Badge } from './badge.js';

export function OutcomeBadge({ kind }: { readonly kind: string }): ReactNode {
  return <Badge tone={toneOfKind(kind)}>{kind}</Badge>;
}
