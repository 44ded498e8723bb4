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
export const STATE_VERSION = 2;

/** What was last done to a list. Whether it has lapsed or was discarded follows from the policy. */
export type Phase =
  | { readonly name: 'active' }
  /** `optionId` is missing if several were selected. */
  | { readonly name: 'soft_active'; readonly optionId?: string }
  | { readonly name: 'paused'; readonly reason: PauseReason }
  | { readonly name: 'closed'; readonly reason: CloseReason };

export interface Moment {
  readonly revision: number;
  readonly turn: number;
  readonly at: string;
}

export interface ChatList extends Readonly<EventData['OptionsShown']> {
  readonly shownAt: string;
  /** The revision that showed it, which tells it from another list of the same id. */
  readonly shownIn: number;
  /** It is the first list of the chat, the second, and so on. */
  readonly ordinal: number;
  /** The start of the message before it, which may say what its options are. */
  readonly ledBy?: string | undefined;
  /** The ids under which our last few questions offered its options. */
  readonly offeredBy?: readonly string[];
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
  /** The lists that it replaced, newest first. */
  readonly earlier: readonly ChatList[];
  readonly listsShown: number;
  readonly question: Question | null;
  readonly questionAskedAt: string | null;
  readonly widgets: readonly OpenWidget[];
  readonly activeWidgetId: string | null;
  /** Newest first. */
  readonly referents: readonly Referent[];
  /** Oldest first. */
  readonly running: readonly RunningAction[];
  readonly floor: Floor | null;
  readonly hostAwaitsAnswer: boolean;
  /** A recorded reply is the last thing in the chat. */
  readonly hostSpokeLast: boolean;
  /** The start of the user's last message, and the locale that came with it. */
  readonly lastMessage: { readonly text: string; readonly locale?: string | undefined } | null;
  /** The last turn that selected, which "no, I meant the third" corrects. A new list forgets it. */
  readonly selectedInTurn: number | null;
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
  earlier: [],
  listsShown: 0,
  question: null,
  questionAskedAt: null,
  widgets: [],
  activeWidgetId: null,
  referents: [],
  running: [],
  floor: null,
  hostAwaitsAnswer: false,
  hostSpokeLast: false,
  lastMessage: null,
  selectedInTurn: null,
  followsCommand: false,
  stopSuppressed: false,
  lastClarifier: null,
  call: null,
  callAborted: false,
};
