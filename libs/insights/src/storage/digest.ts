import { hash } from 'node:crypto';

/** Index entries move between pages and leave copies behind, so they hold this in place of anyone's words. */
export const digestOf = (...parts: unknown[]): Buffer =>
  hash('sha256', JSON.stringify(parts), 'buffer').subarray(0, 16);
