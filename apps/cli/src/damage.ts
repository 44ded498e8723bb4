import type { SessionDamage } from '@whichone/engine';
import { EXIT } from './exit.js';
import { printable } from './terminal.js';

export function describeDamage({ sessionId, tenant, revision, cause }: SessionDamage): string {
  return `session ${sessionId}${tenant === null ? '' : ` of ${tenant}`} is damaged at revision ${revision}: ${cause}`;
}

/** For a command that goes on without the session, and must not end as if all were well. */
export function reportSetAside(damage: SessionDamage): void {
  process.stderr.write(`whichone: ${printable(describeDamage(damage))}\n`);
  process.exitCode = EXIT.badInput;
}
