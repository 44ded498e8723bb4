import type { SessionKey } from '@whichone/contract';
import { Option } from 'commander';
import { UsageError } from './exit.js';

export interface TenantFlag {
  readonly tenant?: string;
}

export const tenantFlag = (purpose: string): Option => new Option('--tenant <name>', purpose);

/** @throws UsageError */
export async function readTenant({ tenant }: TenantFlag): Promise<string | null> {
  if (tenant === undefined) return null;
  const { TenantName } = await import('@whichone/contract');
  const fault = TenantName.safeParse(tenant).error?.issues[0];
  if (fault) throw new UsageError(`--tenant ${fault.message}`);
  return tenant;
}

/** @throws UsageError */
export async function readSessionKey(sessionId: string, flags: TenantFlag): Promise<SessionKey> {
  const { keyOfSession } = await import('@whichone/contract');
  return keyOfSession({ tenant: await readTenant(flags), sessionId });
}
