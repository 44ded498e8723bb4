import * as z from 'zod';
import { count, type Infer } from './kinds.js';
import { Pills } from './option.js';
import { Action } from './outcome.js';

export const QUESTION_REASONS = [
  'confirm_stop',
  'confirm_selection',
  'which_list',
  'which_referent',
  'which_option',
] as const;

const pillsId = z.string().optional().describe('The `listId` of the pills while it is open.');
const shownIn = count.optional().describe('For an earlier list, the revision that showed it.');
const verb = z.string().optional();
const rest = z.string().optional();

/** A question of ours, with what its answer will need. */
export type Question = Infer<typeof Question>;
export const Question = z.union([
  z.object({ reason: z.literal('confirm_stop'), pillsId }),
  z.object({
    reason: z.literal('confirm_selection'),
    pillsId,
    listId: z.string(),
    shownIn,
    optionId: z.string(),
    otherOptionIds: z.array(z.string()).optional(),
    verb,
    rest,
  }),
  z.object({ reason: z.literal('confirm_selection'), pillsId, action: Action, rest }),
  z.object({ reason: z.literal('which_option'), listId: z.string(), shownIn, pills: Pills, verb }),
  z.object({
    reason: z.literal('which_list'),
    pills: Pills,
    text: z.string().describe('The message that the answer applies to the chosen widget.'),
    locale: z.string().optional(),
  }),
  z.object({ reason: z.literal('which_referent'), listId: z.string(), actions: z.array(Action) }),
]);
