import type { Handover } from '@whichone/explain';
import type { ReactNode } from 'react';

const MEANINGS: Readonly<Record<Handover['field'], string>> = {
  rest: 'A further request, for the host to take up',
  verb: 'What the user wants done with it',
  about: 'What the message is about',
  mentions: 'The options that the message refers to',
  candidates: 'The options that still fit',
};

export function Handovers({ handovers }: { readonly handovers: readonly Handover[] }): ReactNode {
  return handovers.map(({ field, values }) => (
    <span key={field} className="handover clamped" title={MEANINGS[field]}>
      <code>{field}</code> <bdi>{values.join(', ')}</bdi>
    </span>
  ));
}
