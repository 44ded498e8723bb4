import type { Configuration, EventType, Json, Write } from '@whichone/contract';

/** How a call to the model ends. A number is the position of the candidate that it picks. */
export type CallScript =
  | number
  | { readonly raw: string }
  | 'need_more_info'
  | 'timeout'
  | 'error'
  /** A newer write overtook the call. */
  | 'superseded'
  /** A stop overtook the call. */
  | 'stopped'
  /** The process that made the call died, and the chat had not moved on by its deadline. */
  | 'abandoned';

/** `pending` leaves the call open while later steps run; `off` takes the model away for this step. */
export type ModelScript = CallScript | 'pending' | 'off';

export interface Expectation {
  readonly select?: string;
  readonly execute?: string;
  readonly about?: string;
  readonly ask?: string;
  readonly stop?: string;
  readonly pass?: string;
  readonly kind?: string;
  readonly not?: string;
  readonly source?: string;
  readonly via?: string;
  readonly capability?: string;
  readonly actionId?: string;
  readonly payload?: Json;
  readonly reply?: string | null;
  readonly rule?: string;
  readonly pills?: readonly string[] | null;
  readonly list?: string | null;
  readonly events?: readonly EventType[];
  readonly without?: readonly EventType[];
  readonly sets?: readonly string[];
}

export type Action =
  | { readonly kind: 'write'; readonly write: Write; readonly llm?: ModelScript }
  /** A click on the latest pills, whose id is known only then. */
  | { readonly kind: 'clickPill'; readonly optionId: string }
  | { readonly kind: 'wait'; readonly ms: number }
  /** Ends the pending call. */
  | { readonly kind: 'answer'; readonly script: CallScript };

export interface Step {
  /** From 1. */
  readonly number: number;
  readonly line: number;
  /** The action as the file has it: `say "second"`. */
  readonly title: string;
  readonly action: Action;
  readonly expect: Expectation;
}

export interface Scenario {
  readonly file: string;
  readonly name: string;
  /** What `serve --config` would have given. */
  readonly defaults: Configuration;
  /** The scenario's `config`, if it has one, is step 0. */
  readonly steps: readonly Step[];
}
