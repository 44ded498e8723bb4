import { visibleJson } from '../visible-json.js';

/** What no version of YAML reads as anything but this text, also between braces. */
const PLAIN = /^\p{L}(?:[\p{L}\p{N} _.'-]*[\p{L}\p{N}])?$/u;
const KEYWORD = /^(?:null|true|false|yes|no|on|off|y|n|e[-\d]+)$/i;

/**
 * JSON on one line of YAML, with quotes only where they may be needed. Keys that hold `undefined` are left out.
 * A general YAML writer folds, and prints control characters raw; here any text must come back exactly.
 */
export function flow(json: unknown): string {
  if (typeof json === 'string') return PLAIN.test(json) && !KEYWORD.test(json) ? json : visibleJson(json);
  if (Array.isArray(json)) return `[${json.map(flow).join(', ')}]`;
  if (typeof json !== 'object' || json === null) return JSON.stringify(json);
  const pairs = Object.entries(json)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${flow(key)}: ${flow(value)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}
