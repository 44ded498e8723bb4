import * as z from 'zod';
import type { Infer } from './kinds.js';

export type Health = Infer<typeof Health>;
export const Health = z.object({ status: z.enum(['ok']) });
