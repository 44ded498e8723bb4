import type { Turn } from './turn.js';

/** What the turn did to the lists. */
export function effectsOf({ find }: Turn): string[] {
  return [
    find('ListResumed') && 'The list is active again.',
    find('ListPaused') && 'The list is now paused, not lost.',
    find('ListClosed') && 'The list is now closed.',
    find('ListDropped') && 'The list before it was replaced.',
    find('ListLapsed') && 'The list has now lapsed, having gone unused for as long as the policy allows.',
  ].filter((sentence) => sentence !== undefined);
}
