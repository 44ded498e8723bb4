import type { MouseEvent } from 'react';

/** For capture around buttons that act: the second half of a double click neither presses nor focuses one. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}
