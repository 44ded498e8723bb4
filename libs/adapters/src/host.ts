import type {
  ExecuteOutcome,
  Option,
  Outcome,
  Pills,
  SelectManyOutcome,
  SelectOutcome,
  SessionClient,
} from '@whichone/client';
import type { ListTraits } from '@whichone/contract';

/** A session of `createWhichone()` or of `WhichoneClient`. */
export type Session = Pick<
  SessionClient,
  'say' | 'showOptions' | 'recordReply' | 'reportAction' | 'reset' | 'events' | 'follow'
>;

/** The options in a tool's result, and what can be said of them as a list. */
export interface ToolList extends ListTraits {
  readonly options: readonly Option[];
  /** Your interface shows them itself, in this order. By default the user sees only what the agent writes. */
  readonly displayed?: boolean;
}

export type OptionsOf<Output> = (output: Output) => readonly Option[] | ToolList;

/** What the user chose. */
export interface Choice {
  /** The first of `options`, which is the only one unless the list has `multiple`. */
  readonly option: Option;
  readonly options: readonly Option[];
  /** Its `actionId` is the same for a resent message, and its `verb` is what the user asked to be done. */
  readonly outcome: SelectOutcome | SelectManyOutcome | ExecuteOutcome;
  /** Aborts when the user says "stop". */
  readonly signal: AbortSignal;
}

/** What an adapter needs to know of the host, in any framework. */
export interface Host {
  /** Acts on a choice, and gives what to tell the user. If it throws, resending the message tries it again. */
  readonly onPick: (choice: Choice) => string | Promise<string>;
  /** The user stopped an action that you reported yourself. */
  readonly onStop?: (actionId: string) => void | Promise<void>;
  /** Whichone was slow or away, or refused a write, and the chat went on without it. `console.warn` by default. */
  readonly onError?: (error: unknown) => void;
  /** How long to wait for Whichone. After one such wait, that message waits no more. 1,000 by default. */
  readonly timeoutMs?: number;
}

/** What an adapter leaves on each of its replies. Keep it with the history. */
export interface Note {
  /** What Whichone made of the user's message, if it answered. */
  readonly outcome: Outcome | null;
  /** What the chat should offer now. */
  readonly pills: Pills | null;
  /** Whichone may not know what this reply said. It is told before the next message. */
  readonly missed: boolean;
}
