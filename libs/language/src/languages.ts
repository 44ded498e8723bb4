import { dayIn } from '@whichone/facts';
import { indexOf } from './labels/label-index.js';
import type { Listing, Message } from './message.js';
import { languageOf, type Language } from './pack/language.js';
import { extend, type Pack } from './pack/pack.js';
import { Reading } from './reading.js';
import { textOf } from './reading/text.js';
import { readHostText, type HostText } from './replies/host-reply.js';
import { withoutChannel } from './text/channel.js';
import { spacedKey } from './text/spelling.js';

/** What a message is read with, besides its language. */
export interface Circumstances {
  /** The verbs of the host's capabilities. Pass the same array each time. */
  readonly verbs: readonly string[];
  /** The lists that it may be about, likeliest first. They help to tell which language it is in. */
  readonly lists: readonly Listing[];
  /** For "tomorrow". */
  readonly now?: { readonly at: string; readonly timeZone: string } | undefined;
}

/** Reads and writes for one locale. */
export interface Reader {
  /** The tag of the pack in use, or the language that was asked for if it has none. */
  readonly locale: string;
  /** Without a pack, only what is the same in every language and the fall-back language are understood. */
  readonly hasPack: boolean;
  /** It changes with the packs that it reads with. */
  readonly version: string;
  read(text: string, circumstances: Circumstances): Message;
  readHostText(text: string): HostText;
  /** A reply in this locale, or else in the fall-back language. */
  reply(key: string): string;
  /** Whether `text` is what the fall-back language says for `key`. */
  isFallbackReply(key: string, text: string): boolean;
  /** "Red, Green or Blue", or with `and`. */
  join(names: readonly string[], type: 'conjunction' | 'disjunction'): string;
}

/** A set of packs. Each is compiled when it is first needed. */
export class Languages {
  private readonly packs = new Map<string, Pack>();
  private readonly readers = new Map<Pack, Reader>();
  private readonly fallback: string;

  /** A pack extends an earlier one of its language. A message that its own pack cannot read is tried in `fallback`. */
  constructor(fallback: Pack, others: readonly Pack[] = []) {
    this.fallback = keyOf(fallback.locale);
    for (const pack of [fallback, ...others]) {
      const base = this.packFor(pack.locale);
      if (base !== pack) this.packs.set(keyOf(pack.locale), base ? extend(base, pack) : pack);
    }
  }

  get locales(): string[] {
    return [...this.packs.values()].map(({ locale }) => locale);
  }

  /** `pt-BR`, `pt_br` and `PT` all find the `pt` pack, unless there is one for Brazil. */
  packFor(locale: string): Pack | undefined {
    const key = keyOf(locale);
    const dash = key.lastIndexOf('-');
    return this.packs.get(key) ?? (dash > 0 ? this.packFor(key.slice(0, dash)) : undefined);
  }

  readerFor(locale: string = this.fallback): Reader {
    const pack = this.packFor(locale);
    if (!pack) return { ...this.readerFor(), locale: keyOf(locale).replace(/-.*/, ''), hasPack: false };

    let reader = this.readers.get(pack);
    if (!reader) {
      const packs = new Set([pack, this.packs.get(this.fallback) ?? pack]);
      this.readers.set(pack, (reader = readerOf([...packs].map(compile) as [Language])));
    }
    return reader;
  }
}

const compiled = new WeakMap<Pack, Language>();

function compile(pack: Pack): Language {
  const language = compiled.get(pack) ?? languageOf(pack);
  compiled.set(pack, language);
  return language;
}

/** In characters, without what the channel added. */
const MAX_LENGTH = 1000;

const keyOf = (locale: string): string => locale.toLowerCase().replaceAll('_', '-');

export function readerOf(languages: readonly [Language, ...Language[]]): Reader {
  const [own, fallback] = languages;
  const formats = new Map<string, Intl.ListFormat>();
  return {
    locale: own.locale,
    hasPack: true,
    version: languages.map(({ locale, version }) => `${locale}@${version}`).join(' '),

    read(text, circumstances) {
      const reading = readIn(own, text, languages, circumstances);
      const unknown = fallback ? reading.unknownWords(circumstances.lists) : 0;
      if (!fallback || unknown === 0) return reading;
      // The two are never mixed, so that Spanish "once" stays eleven.
      const second = readIn(fallback, text, languages, circumstances);
      return second.unknownWords(circumstances.lists) < unknown / 2 ? second : reading;
    },

    readHostText: (text) => readHostText(text, languages),
    reply: (key) => own.replies[key] ?? fallback?.replies[key] ?? key,
    isFallbackReply: (key, text) => (fallback ?? own).replies[key] === text,

    join(names, type) {
      const format = formats.get(type) ?? new Intl.ListFormat(own.listLocale, { type });
      formats.set(type, format);
      return format.format(names);
    },
  };
}

function readIn(
  language: Language,
  original: string,
  languages: readonly Language[],
  { verbs, lists, now }: Circumstances,
): Reading {
  const source = withoutChannel(original, (words) => {
    const key = spacedKey(language.tokenize(words));
    return lists.some(({ options }) => indexOf(language, options).names.get(key).length > 0);
  });
  const dayFromNow = now && ((days: number) => dayIn(now.timeZone, now.at, days));
  const start = source.length - source.trimStart().length;
  const opening = source.slice(0, start + MAX_LENGTH);
  const text = textOf(opening, language.tokenize(opening), language, { languages, verbs, dayFromNow });
  return new Reading(text, original.slice(0, opening.length), source.trim().length > MAX_LENGTH);
}
