import * as z from 'zod';
import type { Infer } from './kinds.js';

/** The body of every error. */
export type Problem = Infer<typeof Problem>;
export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe('Names the field, if one is at fault, and the cause.'),
  })
  .describe('An error, as RFC 9457 has it.');
