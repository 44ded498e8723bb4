import type { CallScript, Configuration, Expectation, ModelScript, Write } from '@whichone/contract';

export type Action =
  | { readonly kind: 'write'; readonly write: Write; readonly llm?: ModelScript }
  /** A click on the latest pills, whose id is known only then. */
  | { readonly kind: 'clickPill'; readonly optionId: string }
  | { readonly kind: 'wait'; readonly ms: number }
  | { readonly kind: 'setClock'; readonly at: number }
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
