import type { ClickRequest, Policy } from '@whichone/client';

/** Something to be done in the playground's session. It is plain data, so that it can wait out a reload. */
export type Intent =
  | { readonly type: 'say'; readonly text: string }
  | { readonly type: 'click'; readonly click: ClickRequest; readonly text: string }
  | { readonly type: 'setOpen'; readonly widgetId: string; readonly isOpen: boolean }
  | { readonly type: 'focus'; readonly widgetId: string | null }
  | { readonly type: 'changePolicy'; readonly change: Partial<Policy> }
  | { readonly type: 'beginTour'; readonly tour: string }
  | { readonly type: 'finishAction'; readonly actionId: string };

export interface Errand {
  /** The idempotency key of its writes, which makes any number of tries act once. */
  readonly key: string;
  readonly intent: Intent;
}

export type Act = (intent: Intent) => void;

/** What the user typed or clicked, for an intent that is a turn. */
export const textOf = (intent: Intent): string | undefined => ('text' in intent ? intent.text : undefined);
