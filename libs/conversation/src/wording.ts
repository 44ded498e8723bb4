import type { Option, WordingKey } from '@whichone/contract';
import type { Situation } from './turn/situation.js';

const MAX_NAMED = 5;

export type Blanks = Readonly<Record<string, string>>;

/** One pass, so a label that looks like a placeholder stays as it is. */
export function phrase(situation: Situation, key: WordingKey, blanks: Blanks = {}): string {
  return templateOf(situation, key).replace(
    /\{(\w+)\}/g,
    (placeholder, name: string) => (Object.hasOwn(blanks, name) ? blanks[name] : undefined) ?? placeholder,
  );
}

function templateOf({ state, settings, reader }: Situation, key: WordingKey): string {
  const given = settings.wording[key];
  // Stored defaults may hold every built-in English reply, which are no choice of the host's.
  const isHosts =
    given !== undefined && (state.configuration.wording?.[key] ?? !reader.isFallbackReply(key, given));
  return isHosts ? given : reader.reply(key);
}

/**
 * Names the options at `indices`. Where that is only a part of them, or labels repeat, each gets its
 * position, since that is what "the first one" will mean.
 */
export function nameOptions(
  { reader }: Situation,
  options: readonly Option[],
  indices?: readonly number[],
): string {
  const candidates = [...options.entries()].filter(([index]) => indices?.includes(index) ?? true);
  const needsPositions = new Set(candidates.map(([, { label }]) => label)).size < options.length;
  const names = candidates
    .slice(0, MAX_NAMED)
    .map(([index, { label }]) => (needsPositions ? `${label} (#${index + 1})` : label));
  return reader.join(
    candidates.length > MAX_NAMED ? [...names, reader.reply('another')] : names,
    'disjunction',
  );
}

export function verbBlanks(verb: string): Blanks {
  return { verb, Verb: verb.charAt(0).toUpperCase() + verb.slice(1) };
}
