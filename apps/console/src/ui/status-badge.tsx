import type { ReactNode } from 'react';
import { describeStatus } from '../words/lists.js';
import { Badge } from './badge.js';

export function StatusBadge({ status }: { readonly status: string }): ReactNode {
  const { label, tone } = describeStatus(status);
  return <Badge tone={tone}>{label}</Badge>;
}
