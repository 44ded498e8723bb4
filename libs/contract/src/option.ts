import * as z from 'zod';
import { Facts } from './facts.js';
import { anyText, type Infer, listById, text, textList } from './kinds.js';
import { LIMITS } from './limits.js';
import { Payload } from './payload.js';

export type Target = Infer<typeof Target>;
export const Target = z.strictObject({
  id: text().describe("The host's id for it."),
  label: text().describe('What the user sees.'),
});

/** An entry of a list, of a widget or of the catalog. */
export type Option = Infer<typeof Option>;
export const Option = Target.extend({
  aliases: textList({ max: LIMITS.aliases }).optional().describe('Other names for it.'),
  description: anyText(LIMITS.text)
    .optional()
    .describe('More about it. Its words choose it as a label does.'),
  badge: text().optional().describe('A mark shown beside the label, such as "A", by which it can be chosen.'),
  confirm: z.boolean().optional().describe('Choosing it by text needs a yes.'),
  capabilities: textList({ max: LIMITS.capabilities })
    .optional()
    .describe('The ids of the capabilities that it supports. By default, the first capability.'),
  payload: Payload.optional(),
  means: z.enum(['yes', 'no']).optional().describe('Any way of saying that word chooses it.'),
  facts: Facts.optional(),
});

export const Options = listById('options', Option, { max: LIMITS.options });

/** What a chat list or a widget can say of itself. */
export type ListTraits = Infer<typeof ListTraits>;
export const ListTraits = z.object({
  verbs: textList({ max: LIMITS.verbs })
    .optional()
    .describe('What choosing from it does, such as "book". A pick with any other verb is passed.'),
  multiple: z.boolean().optional().describe('Several options can be chosen at once, as `select_many`.'),
  noun: text().optional().describe('What one of its options is called, such as "flight".'),
});

/** A list that is visible outside the chat. */
export type Widget = Infer<typeof Widget>;
export const Widget = z.strictObject({
  id: text().describe('Also the `listId` of clicks on its items.'),
  label: text().describe('The title that the user sees.'),
  options: Options.describe('Its items, in displayed order.'),
  ...ListTraits.shape,
});

export type Pills = Infer<typeof Pills>;
export const Pills = z
  .object({ listId: z.string().describe('Send it back with a click.'), options: z.array(Option) })
  .describe('What the chat should offer now.');
