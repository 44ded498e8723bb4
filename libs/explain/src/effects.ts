import type { Turn } from './turn.js';

/** What the turn did to the lists. */
export function effectsOf({ find }: Turn): string[] {
  return [
    find('ListResumed') && 'The list is active again.',
    find('ListPaused') && 'The list is now paused, not lost.',
    find('ListClosed') && 'The list is now closed.',
    find('ListDropped') && 'The list before it was replaced.',
    find('ListLapsed') && 'The list has now lapsed: the policy keeps it no longer.',
    find('OrderLost') &&
      'The host may now offer only some of its options, so positions no longer count in it.',
  ].filter((sentence) => sentence !== undefined);
}
