import type { ReactNode } from 'react';

interface Props {
  readonly speaker: 'Whichone' | 'Host';
  readonly text: string;
}

export function Bubble({ speaker, text }: Props): ReactNode {
  return (
    <div className="said">
      <span className="speaker">{speaker}</span>
      <p className="bubble" dir="auto">
        {text}
      </p>
    </div>
  );
}
