import { LEADS_IN } from './english/courtesy.js';
import { PARAPHRASES, VERBS } from './english/verbs.js';
import { parse } from './text/sentence.js';

export interface Verb {
  /** A session's verb as it was given, or a general one in lower case. */
  readonly name: string;
  readonly isCapability: boolean;
  /** Where its object starts. */
  readonly end: number;
}

type Phrase = readonly [name: string, words: readonly string[]];

/** A session's verbs, which may have several words, beside those that anyone knows. */
export class Verbs {
  private static readonly built = new WeakMap<readonly string[], Verbs>();

  /** By first word, longest first: "search for" before "search". */
  private readonly phrases = new Map<string | undefined, Phrase[]>();
  private readonly paraphrases: typeof PARAPHRASES;

  static of(names: readonly string[]): Verbs {
    let verbs = Verbs.built.get(names);
    if (!verbs) Verbs.built.set(names, (verbs = new Verbs(names)));
    return verbs;
  }

  private constructor(names: readonly string[]) {
    const phrases = names.map((name): Phrase => [name, parse(name).words]);
    for (const phrase of phrases.sort(([, a], [, b]) => b.length - a.length)) {
      const [, [first]] = phrase;
      if (first) this.phrases.set(first, [...(this.phrases.get(first) ?? []), phrase]);
    }
    this.paraphrases = PARAPHRASES.flatMap(([verb, said]) =>
      names.filter((name) => name.toLowerCase() === verb).map((name) => [name, said] as const),
    );
  }

  /** The verb of a request that starts at `from`, after any "please" or "can you". A session's verb comes first. */
  opening(words: readonly string[], from = 0, to = words.length): Verb | undefined {
    const starts = LEADS_IN.ends(words, from, to).filter((start) => start < to);
    for (const start of starts) {
      const verb = this.capabilityAt(words, start, to);
      if (verb) return verb;
    }
    const start = starts.at(-1) ?? to;
    const name = words[start];
    return start < to && name && VERBS.has(name) ? { name, isCapability: false, end: start + 1 } : undefined;
  }

  private capabilityAt(words: readonly string[], start: number, to: number): Verb | undefined {
    const phrase = this.phrases
      .get(words[start])
      ?.find(([, said]) => start + said.length <= to && said.every((word, at) => word === words[start + at]));
    if (phrase) return { name: phrase[0], isCapability: true, end: start + phrase[1].length };
    for (const [name, said] of this.paraphrases) {
      if (said.opens(words, start, to)) return { name, isCapability: true, end: said.skip(words, start, to) };
    }
    return undefined;
  }
}
