import { LIMITS } from '@whichone/contract';
import { field, Satisfies } from './field.js';

/** Looks no deeper than the limit, so it is safe on input that would overflow `JSON.stringify`. */
function shapeFault(value: unknown, levelsLeft: number): string | undefined {
  if (typeof value === 'number' && !Number.isFinite(value)) return 'must hold only finite numbers';
  if (typeof value !== 'object' || value === null) return undefined;
  if (levelsLeft === 0) return `is too deep: it must be at most ${LIMITS.payloadDepth} levels deep`;
  for (const child of Object.values(value)) {
    const fault = shapeFault(child, levelsLeft - 1);
    if (fault) return fault;
  }
  return undefined;
}

function sizeFault(value: unknown): string | undefined {
  const bytes = Buffer.byteLength(JSON.stringify(value));
  return bytes > LIMITS.payloadBytes
    ? `is too large: it must be at most ${LIMITS.payloadBytes} bytes of JSON, and has ${bytes}`
    : undefined;
}

export function Payload(description: string): PropertyDecorator {
  const rules = [Satisfies('payload', (value) => shapeFault(value, LIMITS.payloadDepth) ?? sizeFault(value))];
  return field(description, { optional: true, nullable: true }, { schema: {}, rules });
}
