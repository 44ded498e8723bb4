import * as z from 'zod';
import type { Infer } from './kinds.js';
import { Pills } from './option.js';
import { Action } from './outcome.js';

export const QUESTION_REASONS = [
  'confirm_stop',
  'confirm_selection',
  'which_list',
  'which_referent',
] as const;

/** A question of ours, with what its answer will need. */
export type Question = Infer<typeof Question>;
export const Question = z.union([
  z.object({ reason: z.literal('confirm_stop') }),
  z.object({
    reason: z.literal('confirm_selection'),
    listId: z.string(),
    optionId: z.string(),
    verb: z.string().optional(),
  }),
  z.object({ reason: z.literal('confirm_selection'), action: Action }),
  z.object({
    reason: z.literal('which_list'),
    pills: Pills,
    text: z.string().describe('The message that the answer applies to the chosen widget.'),
  }),
  z.object({ reason: z.literal('which_referent'), listId: z.string(), actions: z.array(Action) }),
]);
