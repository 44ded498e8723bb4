import type { Policy } from '@whichone/contract';
import { Option } from 'commander';
import { UsageError } from './exit.js';

const EXAMPLE = '{"pausedOrdinals":"grace"}';

export function policyFlag(purpose: string): Option {
  return new Option('--policy <json>', `${purpose}, such as '${EXAMPLE}'`);
}

/** @throws UsageError */
export async function readPolicy(
  text: string | undefined,
  name = '--policy',
): Promise<Partial<Policy> | undefined> {
  if (text === undefined) return undefined;
  const { check, InvalidRequest, PolicyChanges } = await import('@whichone/contract');
  try {
    return check(PolicyChanges, JSON.parse(text));
  } catch (error) {
    if (error instanceof InvalidRequest && error.field) throw new UsageError(`${name}: ${error.message}`);
    throw new UsageError(`${name} must be a JSON object, such as ${EXAMPLE}`);
  }
}
