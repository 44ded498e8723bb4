import type { ReactNode } from 'react';
import { Badge } from './badge.js';

export function LocaleBadge({ locale }: { readonly locale: string | null | undefined }): ReactNode {
  return (
    locale && (
      <Badge tone="blue" title="Locale">
        {locale}
      </Badge>
    )
  );
}
