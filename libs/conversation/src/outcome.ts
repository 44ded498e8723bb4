import { keysOf } from './keys-of.js';
import type { Option } from './option.js';

export const SOURCES = ['active', 'soft_active', 'paused', 'widget'] as const;
export type Source = (typeof SOURCES)[number];

export const VIAS = ['position', 'badge', 'label', 'repair', 'confirmation', 'click', 'llm'] as const;
export type Via = (typeof VIAS)[number];

export const STOP_SCOPES = ['execution', 'list', 'none', 'repeat'] as const;
export type StopScope = (typeof STOP_SCOPES)[number];

export const PASS_REASONS = ['new_topic', 'rejected', 'answer', 'question', 'unresolved'] as const;
export type PassReason = (typeof PASS_REASONS)[number];

export const ASK_REASONS = [
  'confirm_stop',
  'confirm_selection',
  'no_list',
  'list_paused',
  'list_closed',
  'which_list',
  'what_instead',
  'missing_slot',
  'which_option',
  'which_referent',
  'repair',
  'hesitation',
  'noise',
  'out_of_range',
  'stale_list',
] as const;
export type AskReason = (typeof ASK_REASONS)[number];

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

export const OUTCOME_KINDS = keysOf<Outcome['kind']>({
  select: true,
  execute: true,
  show: true,
  ask: true,
  stop: true,
  pass: true,
  noted: true,
  superseded: true,
});
