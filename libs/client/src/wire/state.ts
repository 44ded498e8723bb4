import type { Open } from './open.js';
import type { Option, Pills, Widget } from './option.js';
import type { ActionRequest, Policy } from './writes.js';

export type ListStatus = Open<'active' | 'soft_active' | 'lapsed' | 'paused' | 'closed'>;

export interface ChatList {
  readonly listId: string;
  readonly status: ListStatus;
  readonly prompt?: string;
  readonly options: readonly Option[];
  readonly shownAt: string;
  readonly pausedReason?: Open<'interrupt' | 'unresolved'>;
  readonly pausedAt?: string;
  readonly closedReason?: Open<'stop' | 'rejected' | 'enumerated'>;
  readonly closedAt?: string;
}

/** Something that "it" or "again" can mean. */
export interface Referent {
  readonly target: Option;
  readonly capability?: string;
}

export interface RunningAction extends Omit<ActionRequest, 'status'> {
  readonly reportedAt: string;
  /** A stop has named it, and the host has not yet reported its end. */
  readonly toldToStop: boolean;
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
  readonly running: readonly RunningAction[];
  readonly stopSuppressed: boolean;
  /** The host spoke last, so the next message may be an answer to it. */
  readonly hostHasFloor: boolean;
  readonly policy: Policy;
  readonly userId: string | null;
  readonly tags: Readonly<Record<string, string>>;
}
