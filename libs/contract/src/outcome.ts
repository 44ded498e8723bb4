import * as z from 'zod';
import type { Infer } from './kinds.js';
import { Option } from './option.js';

export const SOURCES = ['active', 'soft_active', 'paused', 'widget', 'earlier'] as const;
export type Source = (typeof SOURCES)[number];

export const VIAS = ['position', 'badge', 'label', 'repair', 'confirmation', 'click', 'llm', 'fact'] as const;
export type Via = (typeof VIAS)[number];

export const STOP_SCOPES = ['execution', 'list', 'none', 'repeat'] as const;
export type StopScope = (typeof STOP_SCOPES)[number];

export const PASS_REASONS = [
  'new_topic',
  'rejected',
  'answer',
  'question',
  'unresolved',
  'unsure',
  'no_match',
] as const;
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

export type Action = Infer<typeof Action>;
export const Action = z.object({ capability: z.string(), target: Option });

const actionId = z.string().describe('The same on every retry, so that the host can act once.');
const rest = z
  .string()
  .optional()
  .describe('A further request in the message, as typed. It is for the host.');

const chosen = {
  actionId,
  listId: z.string(),
  source: z.enum(SOURCES),
  via: z.enum(VIAS),
  verb: z.string().optional().describe('If the message had one.'),
  rest,
};

/** The user chose `option`. */
export type SelectOutcome = Infer<typeof SelectOutcome>;
export const SelectOutcome = z.object({
  kind: z.literal('select'),
  ...chosen,
  option: Option,
  action: Action.optional().describe('If the list came from the catalog.'),
});

/** The user chose two or more from a list with `multiple`. */
export type SelectManyOutcome = Infer<typeof SelectManyOutcome>;
export const SelectManyOutcome = z.object({
  kind: z.literal('select_many'),
  ...chosen,
  options: z.array(Option).describe('In displayed order.'),
});

/** The user asked for a capability on one target. */
export type ExecuteOutcome = Infer<typeof ExecuteOutcome>;
export const ExecuteOutcome = z.object({ kind: z.literal('execute'), actionId, action: Action, rest });

/** Show the turn's `pills`. */
export type ShowOutcome = Infer<typeof ShowOutcome>;
export const ShowOutcome = z.object({
  kind: z.literal('show'),
  listId: z.string(),
  resumed: z.boolean().describe('The list was shown before.'),
});

/** Show the turn's `reply`, which is a question. */
export type AskOutcome = Infer<typeof AskOutcome>;
export const AskOutcome = z.object({ kind: z.literal('ask'), reason: z.enum(ASK_REASONS) });

/** With an `actionId`, the host should cancel that action and report it. */
export type StopOutcome = Infer<typeof StopOutcome>;
export const StopOutcome = z.object({
  kind: z.literal('stop'),
  scope: z.enum(STOP_SCOPES),
  actionId: z.string().optional().describe('The action to cancel.'),
  rest,
});

/** The message is the host's to handle. */
export type PassOutcome = Infer<typeof PassOutcome>;
export const PassOutcome = z.object({
  kind: z.literal('pass'),
  reason: z.enum(PASS_REASONS),
  about: Option.optional().describe('What the message refers to, if that is just one option or target.'),
  mentions: z.array(Option).optional().describe('The options that the message refers to, in the order said.'),
  candidates: z
    .array(Option)
    .optional()
    .describe('When unsure, the options that still fit, in displayed order.'),
  question: z.enum(ASK_REASONS).optional().describe('When unsure, what Whichone would have asked.'),
});

export type Outcome = Infer<typeof Outcome>;
export const Outcome = z
  .discriminatedUnion('kind', [
    SelectOutcome,
    SelectManyOutcome,
    ExecuteOutcome,
    ShowOutcome,
    AskOutcome,
    StopOutcome,
    PassOutcome,
    // There is nothing to do.
    z.object({ kind: z.literal('noted') }),
    // Something newer overtook the message while the model was thinking.
    z.object({ kind: z.literal('superseded') }),
  ])
  .describe('What the host should do. Treat an unknown kind as `pass`.');

export const OUTCOME_KINDS: readonly Outcome['kind'][] = Outcome.options.map(({ shape }) => shape.kind.value);
