import type { Token, Tokenizer } from '../text/tokens.js';
import { BUILT_IN, calendarWords } from './built-in.js';
import { fill, times } from './effects.js';
import { isCue, KINDS, SLOTS, type Kind } from './kinds.js';
import { Matcher } from './matcher.js';
import { BadPack, extend, type Pack } from './pack.js';
import { capture, choice, effect, optionalPause, sequence, word, type Part } from './parts.js';
import { BadPattern, parsePattern, VALUE, type Pattern, type Word } from './pattern.js';

/** One pattern of a pack. */
export interface Rule {
  readonly kind: Kind;
  /** Its place among the patterns of its kind. */
  readonly index: number;
  readonly part: Part;
  /** `^` and `$`: it stands at that end of its clause, give or take courtesy and the like. */
  readonly opensClause: boolean;
  readonly closesClause: boolean;
}

export interface Grammar {
  readonly rules: readonly Rule[];
  /** The words that an ordinal can start with, for forgiving typos. */
  readonly ordinals: readonly string[];
}

/** How many parts a pattern may have with its named patterns written out, which bounds the time that it takes. */
const MAX_SIZE = 20_000;

/** @throws BadPack */
export function compile(pack: Pack, tokenize: Tokenizer): Grammar {
  const sources = new Map(
    Object.entries(extend({ locale: pack.locale, words: calendarWords(pack.locale) }, pack).words ?? {}),
  );
  const partOf = partMaker(sources, tokenize);
  const builtIn = [...sources.keys()].find((name) => BUILT_IN.has(name));
  if (builtIn !== undefined) throw new BadPack(['words', builtIn], `<${builtIn}> is built in`);
  const named = new Map([...sources.keys()].map((name) => [name, partOf(`<${name}>`, ['words', name])]));

  const rules = KINDS.flatMap((kind) =>
    (pack.phrases?.[kind] ?? []).map((source, index): Rule => {
      const [, opens, body = '', closes] = /^\s*(\^)?(.*?)((?<!\\)\$)?$/s.exec(source.trimEnd()) ?? [];
      const path = ['phrases', kind, index];
      const part = partOf(body, path);
      const fault = faultOf(kind, part);
      if (fault) throw new BadPack(path, fault);
      return { kind, index, part, opensClause: Boolean(opens), closesClause: Boolean(closes) };
    }),
  );
  return { rules, ordinals: new Matcher([{ part: named.get('ordinal') ?? choice([]) }]).firstWords };
}

/** Parses patterns that may use the named ones of `sources`. `path` is where a fault is said to be. */
function partMaker(
  sources: ReadonlyMap<string, string>,
  tokenize: Tokenizer,
): (source: string, path: BadPack['path']) => Part {
  const made = new Map(BUILT_IN);
  const underway = new Set<string>();
  // Once a pack insists on "=é", what is typed so is no longer its "e".
  const distinct = new Set<string | undefined>();
  const isNotDistinct = ({ accented }: Token): boolean => accented === undefined || !distinct.has(accented);

  function named(name: string): Part {
    const [known, source] = [made.get(name), sources.get(name)];
    if (known) return known;
    if (source === undefined) throw new BadPattern(`there is no <${name}> under "words"`);
    if (underway.has(name)) throw new BadPattern(`<${name}> is defined by way of itself`);
    underway.add(name);
    const part = partOf(source, ['words', name]);
    made.set(name, part);
    return part;
  }

  function wordOf({ key, accented, isExact }: Word): Part {
    if (isExact) distinct.add(accented);
    if (isExact) return word(key, (token) => token.accented === accented);
    return word(
      key,
      accented === undefined ? isNotDistinct : (token) => token.accented === accented || isNotDistinct(token),
    );
  }

  function build(pattern: Pattern): Part {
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
        return effect(fill(pattern.slots), Object.keys(pattern.slots));
      case 'times':
        return effect(times(pattern.factor), [VALUE]);
    }
  }

  function partOf(source: string, path: BadPack['path']): Part {
    try {
      const part = build(parsePattern(source, tokenize));
      if (part.size > MAX_SIZE) throw new BadPattern(`written out, it has over ${MAX_SIZE} parts`);
      return part;
    } catch (error) {
      throw error instanceof BadPattern ? new BadPack(path, error.message) : error;
    }
  }
  return partOf;
}

function faultOf(kind: Kind, { canBeEmpty, hasWildcard, slots }: Part): string | undefined {
  if (canBeEmpty) return 'it could match nothing at all';
  if (hasWildcard && !isCue(kind)) return `<word> would let "${kind}" account for words that nobody knows`;
  const allowed = SLOTS[kind] ?? [];
  const unknown = slots.find((slot) => slot !== VALUE && !allowed.includes(slot));
  if (unknown === undefined || isCue(kind)) return undefined;
  return `"${kind}" has no slot "${unknown}"${allowed.length > 0 ? `, only ${allowed.join(', ')}` : ''}`;
}
