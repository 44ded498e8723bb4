import type { Open } from './open.js';
import type { Option } from './option.js';

export interface Action {
  readonly capability: string;
  readonly target: Option;
}

/** The user chose `option`. `actionId` is the same on every retry, so that the host can act once. */
export interface SelectOutcome {
  readonly kind: 'select';
  readonly actionId: string;
  readonly listId: string;
  readonly option: Option;
  readonly source: Open<'active' | 'soft_active' | 'paused' | 'widget'>;
  readonly via: Open<'position' | 'badge' | 'label' | 'repair' | 'confirmation' | 'click' | 'llm'>;
  readonly verb?: string;
  /** Present when the list came from the catalog. */
  readonly action?: Action;
}

export interface SelectManyOutcome extends Omit<SelectOutcome, 'kind' | 'option' | 'action'> {
  readonly kind: 'select_many';
  readonly options: readonly Option[];
}

/** The user asked for a capability on one target. */
export interface ExecuteOutcome {
  readonly kind: 'execute';
  readonly actionId: string;
  readonly action: Action;
}

/** Show the turn's `pills`. */
export interface ShowOutcome {
  readonly kind: 'show';
  readonly listId: string;
  readonly resumed: boolean;
}

/** Show the turn's `reply`, which is a question. */
export interface AskOutcome {
  readonly kind: 'ask';
  readonly reason: Open<
    | 'confirm_stop'
    | 'confirm_selection'
    | 'no_list'
    | 'list_paused'
    | 'list_closed'
    | 'which_list'
    | 'what_instead'
    | 'missing_slot'
    | 'which_option'
    | 'which_referent'
    | 'repair'
    | 'hesitation'
    | 'noise'
    | 'out_of_range'
    | 'stale_list'
  >;
}

/** With an `actionId`, the host should cancel that action and report it. */
export interface StopOutcome {
  readonly kind: 'stop';
  readonly scope: Open<'execution' | 'list' | 'none' | 'repeat'>;
  readonly actionId?: string;
}

/** The message is the host's to handle. */
export interface PassOutcome {
  readonly kind: 'pass';
  readonly reason: Open<'new_topic' | 'rejected' | 'answer' | 'question' | 'unresolved'>;
  readonly about?: Option;
}

export type Outcome =
  | SelectOutcome
  | SelectManyOutcome
  | ExecuteOutcome
  | ShowOutcome
  | AskOutcome
  | StopOutcome
  | PassOutcome
  /** There is nothing to do. */
  | { readonly kind: 'noted' }
  /** Something newer overtook the message while the model was thinking. */
  | { readonly kind: 'superseded' };
