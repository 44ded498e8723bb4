import type { ReactNode } from 'react';

/** The colours of theme.css. */
export type Tone = 'green' | 'teal' | 'blue' | 'violet' | 'amber' | 'red' | 'grey' | 'pale';

interface Props {
  readonly tone?: Tone;
  readonly title?: string;
  readonly children: ReactNode;
}

export function Badge({ tone = 'grey', title, children }: Props): ReactNode {
  return (
    <span className="badge" data-tone={tone} title={title}>
      {children}
    </span>
  );
}
