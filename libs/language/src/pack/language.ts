import { fold } from '../text/keys.js';
import { speller, type Speller } from '../text/spelling.js';
import { tokenizer, type Tokenizer } from '../text/tokens.js';
import { compile, type Grammar } from './grammar.js';
import { versionOf, type Pack } from './pack.js';
import { phraseFinder, type PhraseFinder } from './phrases.js';

/** A pack, ready to read with. */
export interface Language extends Grammar {
  readonly locale: string;
  readonly version: string;
  readonly replies: Readonly<Record<string, string>>;
  readonly verbsComeLast: boolean;
  readonly listLocale: string;
  readonly tokenize: Tokenizer;
  readonly spell: Speller;
  readonly findPhrases: PhraseFinder;
  /** As `findPhrases`, but only facts, which is quicker for labels. */
  readonly findFacts: PhraseFinder;
  /** Only negations and verbs, which can turn the other words of a label round. */
  readonly findReversals: PhraseFinder;
  /** The same for a word and its plural. */
  readonly stemOf: (word: string) => string;
}

const MIN_STEM = 3;
const NO_ENDINGS: readonly never[] = [];

const lastCodeOf = (word: string): number => word.charCodeAt(word.length - 1);

/** @throws BadPack */
export function languageOf(pack: Pack): Language {
  const tokenize = tokenizer(pack.spellings);
  const grammar = compile(pack, tokenize);
  const endings = Object.entries(pack.endings ?? {})
    .map(([ending, replacement]) => ({ ending: fold(ending), replacement: fold(replacement) }))
    .sort((one, other) => other.ending.length - one.ending.length);
  const byLastLetter = new Map(
    endings.map(({ ending }) => [
      lastCodeOf(ending),
      endings.filter((other) => lastCodeOf(other.ending) === lastCodeOf(ending)),
    ]),
  );
  return {
    ...grammar,
    locale: pack.locale,
    version: versionOf(pack),
    replies: pack.replies ?? {},
    verbsComeLast: pack.order?.verbs === 'last',
    listLocale: pack.formats?.lists ?? pack.locale,
    tokenize,
    spell: speller(pack.spellings),
    findPhrases: phraseFinder(grammar.rules),
    findFacts: phraseFinder(grammar.rules.filter(({ kind }) => kind === 'fact')),
    findReversals: phraseFinder(grammar.rules.filter(({ kind }) => kind === 'lacking' || kind === 'verb')),
    stemOf(word) {
      for (const { ending, replacement } of byLastLetter.get(lastCodeOf(word)) ?? NO_ENDINGS) {
        const kept = word.length - ending.length;
        if (word.endsWith(ending) && kept + replacement.length >= MIN_STEM)
          return word.slice(0, kept) + replacement;
      }
      return word;
    },
  };
}
