import type {
  CloseReason,
  Configuration,
  EventData,
  ModelCall,
  Option,
  PauseReason,
  Question,
  RunningAction,
  Widget,
} from '@whichone/contract';

/** Raise it whenever `State` or `evolve` changes: snapshots of another version are ignored. */
export const STATE_VERSION = 1;

/** What was last done to a list. Whether it has lapsed or was discarded follows from the policy. */
export type Phase =
  | { readonly name: 'active' }
  | { readonly name: 'soft_active'; readonly optionId: string }
  | { readonly name: 'paused'; readonly reason: PauseReason }
  | { readonly name: 'closed'; readonly reason: CloseReason };

export interface Moment {
  readonly revision: number;
  readonly turn: number;
  readonly at: string;
}

export interface ChatList extends Readonly<EventData['OptionsShown']> {
  readonly shownAt: string;
  readonly phase: Phase;
  readonly phaseBegan: Moment;
  /** Misses in a row. */
  readonly misses: number;
}

/** The numbers are revisions, which order these against a selection or the start of the host's floor. */
export interface OpenWidget extends Widget {
  readonly appeared: number;
  readonly changed: number;
  readonly focused?: number;
  readonly chosenFrom?: number;
}

export interface Referent {
  readonly target: Option;
  readonly capability?: string;
  /** The revision at which the host last reported an action on it. */
  readonly reported?: number;
}

/** The host spoke last, so the user may be answering something that we cannot see. */
export interface Floor {
  readonly began: number;
  readonly reply: 'unrecorded' | 'plain' | 'enumerated';
}

/** Plain JSON, and only ever a fold of events. */
export interface State {
  readonly revision: number;
  readonly turn: number;
  readonly isErased: boolean;
  /** `null` until the session starts. */
  readonly defaultsHash: string | null;
  readonly configuration: Configuration;
  readonly list: ChatList | null;
  readonly question: Question | null;
  readonly widgets: readonly OpenWidget[];
  readonly activeWidgetId: string | null;
  /** Newest first. */
  readonly referents: readonly Referent[];
  /** Oldest first. */
  readonly running: readonly RunningAction[];
  readonly floor: Floor | null;
  readonly hostAwaitsAnswer: boolean;
  /** The last turn was a command or a stop, so a plain reply to it does not take the floor. */
  readonly followsCommand: boolean;
  readonly stopSuppressed: boolean;
  /** The clarifier with which the last turn ended, if it did. */
  readonly lastClarifier: string | null;
  /** The call that the current turn is waiting for. */
  readonly call: ModelCall | null;
  /** A stop has aborted a call, and is yet to be answered itself. */
  readonly callAborted: boolean;
}

export const initialState: State = {
  revision: -1,
  turn: 0,
  isErased: false,
  defaultsHash: null,
  configuration: {},
  list: null,
  question: null,
  widgets: [],
  activeWidgetId: null,
  referents: [],
  running: [],
  floor: null,
  hostAwaitsAnswer: false,
  followsCommand: false,
  stopSuppressed: false,
  lastClarifier: null,
  call: null,
  callAborted: false,
};
