import * as z from 'zod';
import { count, type Infer, text } from './kinds.js';
import type { Space } from './space.js';

export const UserId = text();

/** All that names a user: an id means nothing outside its space. */
export interface UserRef extends Space {
  readonly userId: string;
}

export type UserSummary = Infer<typeof UserSummary>;
export const UserSummary = z.object({
  sessions: count.describe('How many of the sessions that are held ever had this `userId`.'),
});

export type UserErasure = Infer<typeof UserErasure>;
export const UserErasure = z.object({ erased: count.describe('How many sessions this request erased.') });
