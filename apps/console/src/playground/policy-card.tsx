import type { Policy } from '@whichone/client';
import type { ReactNode } from 'react';
import { PolicyFields } from '../conversation/policy-fields.js';
import { Card } from '../ui/section.js';
import type { Act } from './errands.js';

interface Props {
  /** Unknown until the session starts, since the service's own defaults then apply. */
  readonly policy: Policy | undefined;
  readonly act: Act;
}

export function PolicyCard({ policy, act }: Props): ReactNode {
  return (
    <Card title="Policy">
      <PolicyFields policy={policy} onChange={(change) => act({ type: 'changePolicy', change })} />
    </Card>
  );
}
