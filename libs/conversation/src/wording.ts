import type { Option, Wording, WordingKey } from '@whichone/contract';
import { listAlternatives, REPLIES } from '@whichone/language';

const MAX_NAMED = 5;

export type Blanks = Readonly<Record<string, string>>;

/** One pass, so a label that looks like a placeholder stays as it is. */
export function phrase(wording: Partial<Wording>, key: WordingKey, blanks: Blanks = {}): string {
  // A session keeps the wording that it started with, which may be older than the key.
  return (wording[key] ?? REPLIES[key]).replace(
    /\{(\w+)\}/g,
    (placeholder, name: string) => (Object.hasOwn(blanks, name) ? blanks[name] : undefined) ?? placeholder,
  );
}

/**
 * Names the options at `indices`. Where that is only a part of the list, or labels repeat, each gets its
 * position, since that is what "the first one" will mean.
 */
export function nameOptions(options: readonly Option[], indices?: readonly number[]): string {
  const candidates = [...options.entries()].filter(([index]) => indices?.includes(index) ?? true);
  const needsPositions = new Set(candidates.map(([, { label }]) => label)).size < options.length;
  const names = candidates
    .slice(0, MAX_NAMED)
    .map(([index, { label }]) => (needsPositions ? `${label} (#${index + 1})` : label));
  return listAlternatives(names, candidates.length > MAX_NAMED);
}

export function verbBlanks(verb: string): Blanks {
  return { verb, Verb: verb.charAt(0).toUpperCase() + verb.slice(1) };
}
