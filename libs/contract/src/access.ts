import * as z from 'zod';
import type { Infer } from './kinds.js';

export const SCOPES = ['chat', 'read', 'admin'] as const;
export type Scope = (typeof SCOPES)[number];

/** What a key may do. */
export type Access = Infer<typeof Access>;
export const Access = z.object({
  scope: z.enum(SCOPES).describe('`admin` on a server with no keys.'),
  tenant: z.string().nullable().describe('The tenant that the key is bound to, if it is.'),
});
