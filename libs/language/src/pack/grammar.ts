import type { Tokenizer } from '../text/tokens.js';
import { BUILT_IN, calendarWords } from './built-in.js';
import { isCue, KINDS, SLOTS, type Kind } from './kinds.js';
import { capture, choice, optionalPause, sequence, times, value, word, type Matcher } from './matcher.js';
import { BadPack, extend, type Pack } from './pack.js';
import { BadPattern, parsePattern, VALUE, type Pattern, type Word } from './pattern.js';

/** One pattern of a pack. */
export interface Rule {
  readonly kind: Kind;
  /** Its place among the patterns of its kind. */
  readonly index: number;
  readonly matcher: Matcher;
  /** `^` and `$`: it stands at that end of its clause, give or take courtesy and the like. */
  readonly opensClause: boolean;
  readonly closesClause: boolean;
}

export interface Grammar {
  readonly rules: readonly Rule[];
  /** The words that an ordinal can start with, for forgiving typos. */
  readonly ordinals: ReadonlySet<string>;
}

/** How many parts a pattern may have with its named patterns written out, which bounds the time that it takes. */
const MAX_SIZE = 20_000;

/** @throws BadPack */
export function compile(pack: Pack, tokenize: Tokenizer): Grammar {
  const sources = new Map(
    Object.entries(extend({ locale: pack.locale, words: calendarWords(pack.locale) }, pack).words ?? {}),
  );
  const compiled = new Map([...BUILT_IN].map(([name, matcher]) => [name, { matcher, size: 1 }]));
  const underway = new Set<string>();
  let size = 0;

  const named = (name: string): Matcher => {
    const source = sources.get(name);
    if (source !== undefined && !compiled.has(name)) {
      if (underway.has(name)) throw new BadPattern(`<${name}> is defined by way of itself`);
      underway.add(name);
      const outer = size;
      compiled.set(name, { matcher: matcherOf(source, ['words', name]), size });
      size = outer;
    }
    const found = compiled.get(name);
    if (!found) throw new BadPattern(`there is no <${name}> under "words"`);
    size += found.size;
    return found.matcher;
  };

  // Once a pack insists on "=é", what is typed so is no longer its "e".
  const distinct = new Set<string | undefined>();
  const wordOf = ({ key, accented, isExact }: Word): Matcher => {
    if (isExact) distinct.add(accented);
    return word(key, (typed) => typed === accented || (!isExact && !distinct.has(typed)));
  };

  const build = (pattern: Pattern): Matcher => {
    size++;
    switch (pattern.type) {
      case 'word':
        return wordOf(pattern);
      case 'pause':
        return optionalPause;
      case 'sequence':
        return sequence(pattern.parts.map(build));
      case 'choice':
        return choice(pattern.choices.map(build));
      case 'named':
        return pattern.slot ? capture(named(pattern.name), pattern.slot) : named(pattern.name);
      case 'value':
        return value(pattern.slots);
      case 'times':
        return times(pattern.factor);
    }
  };

  const matcherOf = (source: string, path: BadPack['path']): Matcher => {
    try {
      size = 0;
      const matcher = build(parsePattern(source, tokenize));
      if (size > MAX_SIZE) throw new BadPattern(`written out, it has over ${MAX_SIZE} parts`);
      return matcher;
    } catch (error) {
      throw error instanceof BadPattern ? new BadPack(path, error.message) : error;
    }
  };

  for (const name of sources.keys()) {
    if (BUILT_IN.has(name)) throw new BadPack(['words', name], `<${name}> is built in`);
    named(name);
  }
  const rules = KINDS.flatMap((kind) =>
    (pack.phrases?.[kind] ?? []).map((source, index): Rule => {
      const [, opens, body = '', closes] = /^\s*(\^)?(.*?)((?<!\\)\$)?\s*$/s.exec(source) ?? [];
      const path = ['phrases', kind, index];
      const matcher = matcherOf(body, path);
      const fault = faultOf(kind, matcher);
      if (fault) throw new BadPack(path, fault);
      return { kind, index, matcher, opensClause: Boolean(opens), closesClause: Boolean(closes) };
    }),
  );
  return { rules, ordinals: compiled.get('ordinal')?.matcher.firsts ?? new Set() };
}

function faultOf(kind: Kind, { canBeEmpty, hasWildcard, slots }: Matcher): string | undefined {
  if (canBeEmpty) return 'it could match nothing at all';
  if (hasWildcard && !isCue(kind)) return `<word> would let "${kind}" account for words that nobody knows`;
  const allowed = SLOTS[kind] ?? [];
  const unknown = [...slots].find((slot) => slot !== VALUE && !allowed.includes(slot));
  if (unknown === undefined || isCue(kind)) return undefined;
  return `"${kind}" has no slot "${unknown}"${allowed.length > 0 ? `, only ${allowed.join(', ')}` : ''}`;
}
