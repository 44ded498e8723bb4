import type { Tags } from '@whichone/client';
import type { ReactNode } from 'react';
import { Badge } from './badge.js';

/** How `whichone demo` marks the sessions that it makes up. */
export function isSynthetic(key: string, value: string): boolean {
  return key === 'traffic' && value === 'synthetic';
}

export function TagList({ tags }: { readonly tags: Tags }): ReactNode {
  return (
    <span className="row tight">
      {Object.entries(tags).map(([key, value]) => (
        <Badge key={key} tone={isSynthetic(key, value) ? 'amber' : 'grey'}>
          {key}:{value}
        </Badge>
      ))}
    </span>
  );
}
