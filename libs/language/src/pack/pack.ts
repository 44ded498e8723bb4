import type { Kind } from './kinds.js';

/** A language, as data. `docs/languages.md` is its manual. */
export interface Pack {
  /** A BCP 47 tag, mostly of the language alone. */
  readonly locale: string;
  /** Letters to read as others, in messages, labels and patterns alike. */
  readonly spellings?: Readonly<Record<string, string>>;
  /** Endings of words, each with what it stands for: a plural, say, and the singular. */
  readonly endings?: Readonly<Record<string, string>>;
  /** `verbs: last` if a verb may follow its object, as in "Backups aktivieren". */
  readonly order?: { readonly verbs?: string };
  /** `lists` is the locale whose way of joining names the replies follow, if that is not the pack's own. */
  readonly formats?: { readonly lists?: string };
  /** Named patterns, for other patterns to use as `<name>`. */
  readonly words?: Readonly<Record<string, string>>;
  readonly phrases?: Readonly<Partial<Record<Kind, readonly string[]>>>;
  readonly replies?: Readonly<Record<string, string>>;
}

/** `path` leads to the value at fault: `['phrases', 'stop', 2]`. */
export class BadPack extends Error {
  override readonly name = 'BadPack';

  constructor(
    readonly path: readonly (string | number)[],
    readonly reason: string,
  ) {
    super(`${path.join('.')}: ${reason}`);
  }
}

/** `addition` adds to the patterns of `base`, and replaces its replies. */
export function extend(base: Pack, addition: Pack): Pack {
  const words = new Map(Object.entries(base.words ?? {}));
  for (const [name, pattern] of Object.entries(addition.words ?? {})) {
    // An operator may start from a copy of our pack.
    words.set(name, [...new Set([words.get(name) ?? pattern, pattern])].join(' | '));
  }
  const phrases = { ...base.phrases };
  for (const [kind, patterns] of Object.entries(addition.phrases ?? {}) as [Kind, string[]][]) {
    phrases[kind] = [...(phrases[kind] ?? []), ...patterns];
  }
  return {
    locale: addition.locale,
    spellings: { ...base.spellings, ...addition.spellings },
    endings: { ...base.endings, ...addition.endings },
    order: { ...base.order, ...addition.order },
    formats: { ...base.formats, ...addition.formats },
    words: Object.fromEntries(words),
    phrases,
    replies: { ...base.replies, ...addition.replies },
  };
}

/** It changes whenever the pack does, so that nobody has to remember to raise it. */
export function versionOf(pack: Pack): string {
  const text = JSON.stringify(pack);
  // FNV-1a
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
