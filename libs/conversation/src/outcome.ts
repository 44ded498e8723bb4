import type { Option } from './option.js';

export type Source = 'active' | 'soft_active' | 'paused' | 'widget';
export type Via = 'position' | 'badge' | 'label' | 'repair' | 'confirmation' | 'click' | 'llm';
export type StopScope = 'execution' | 'list' | 'none' | 'repeat';
export type PassReason = 'new_topic' | 'rejected' | 'answer' | 'question' | 'unresolved';

export type AskReason =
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
  | 'stale_list';

export interface Action {
  readonly capability: string;
  readonly target: Option;
}

export type Outcome =
  | {
      readonly kind: 'select';
      readonly actionId: string;
      readonly listId: string;
      readonly option: Option;
      readonly source: Source;
      readonly via: Via;
      readonly verb?: string;
      readonly action?: Action;
    }
  | { readonly kind: 'execute'; readonly actionId: string; readonly action: Action }
  | { readonly kind: 'show'; readonly listId: string; readonly resumed: boolean }
  | { readonly kind: 'ask'; readonly reason: AskReason }
  | { readonly kind: 'stop'; readonly scope: StopScope; readonly actionId?: string }
  | { readonly kind: 'pass'; readonly reason: PassReason; readonly about?: Option }
  | { readonly kind: 'noted' }
  | { readonly kind: 'superseded' };
