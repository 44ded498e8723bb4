import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.js';

export function VerdictBadge({ verdict }: { readonly verdict: string | null | undefined }): ReactNode {
  if (verdict !== 'right' && verdict !== 'wrong') return null;
  return <Badge tone={verdict === 'right' ? 'green' : 'red'}>marked {verdict}</Badge>;
}
