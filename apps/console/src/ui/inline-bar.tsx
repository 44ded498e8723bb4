import type { ReactNode } from 'react';

/** Draws the number beside it, against the largest of its kind. It takes the tone of its surroundings. */
export function InlineBar({
  value,
  largest,
}: {
  readonly value: number;
  readonly largest: number;
}): ReactNode {
  return (
    <span className="bar">
      <span style={{ width: `${largest > 0 ? (100 * value) / largest : 0}%` }} />
    </span>
  );
}
