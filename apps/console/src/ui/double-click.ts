import type { MouseEvent } from 'react';

/** For `onClickCapture`, around buttons that act: the second half of a double click reaches none of them. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}
