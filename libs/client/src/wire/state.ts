import type { Open } from './open.js';
import type { Option, Pills, Widget } from './option.js';
import type { ActionRequest, Policy } from './writes.js';

export type ListStatus = Open<'active' | 'soft_active' | 'lapsed' | 'paused' | 'closed'>;

export interface ChatList {
  readonly listId: string;
  readonly status: ListStatus;
  readonly options: readonly Option[];
  readonly shownAt: string;
  readonly pausedReason?: Open<'interrupt' | 'unresolved'>;
  readonly pausedAt?: string;
}

/** Something that "it" or "again" can mean. */
export interface Referent {
  readonly target: Option;
  readonly capability?: string;
}

export interface SessionState {
  readonly sessionId: string;
  readonly turn: number;
  readonly revision: number;
  readonly list: ChatList | null;
  readonly pills: Pills | null;
  readonly activeOptionSetId: string | null;
  readonly activeWidgetId: string | null;
  readonly openWidgets: readonly Widget[];
  /** Whichone's own open question. */
  readonly question: {
    readonly reason: Open<'confirm_stop' | 'confirm_selection' | 'which_list' | 'which_referent'>;
  } | null;
  /** Newest first. */
  readonly referents: readonly Referent[];
  readonly running: readonly Omit<ActionRequest, 'status'>[];
  readonly stopSuppressed: boolean;
  readonly policy: Policy;
}
