import * as z from 'zod';
import { type Fault, type Json, obeys, type Rule } from './kinds.js';
import { LIMITS } from './limits.js';

/** Looks no deeper than the limit, so it is safe on input that would overflow `JSON.stringify`. */
function shapeFault(value: unknown, levelsLeft: number): Fault | undefined {
  if (typeof value === 'number' && !Number.isFinite(value))
    return { reason: 'must hold only finite numbers' };
  if (typeof value !== 'object' || value === null) return undefined;
  if (levelsLeft === 0)
    return { reason: `is too deep: it must be at most ${LIMITS.payloadDepth} levels deep` };
  for (const child of Object.values(value)) {
    const fault = shapeFault(child, levelsLeft - 1);
    if (fault) return fault;
  }
  return undefined;
}

function sizeFault(value: unknown): Fault | undefined {
  const bytes = new TextEncoder().encode(JSON.stringify(value)).length;
  return bytes > LIMITS.payloadBytes
    ? { reason: `is too large: it must be at most ${LIMITS.payloadBytes} bytes of JSON, and has ${bytes}` }
    : undefined;
}

export const payloadFault: Rule = (value) => shapeFault(value, LIMITS.payloadDepth) ?? sizeFault(value);

export const Payload = z
  .custom<Json>()
  .check(obeys(payloadFault))
  .describe(
    `Any JSON of up to ${LIMITS.payloadBytes} bytes and ${LIMITS.payloadDepth} levels. It comes back as sent.`,
  );
