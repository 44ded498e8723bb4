import { LRUCache } from 'lru-cache';

/** That of every turn from before there were locales. */
export const DEFAULT_LOCALE = 'en';

const canonical = new LRUCache<string, string>({
  max: 1000,
  memoMethod: (tag) => Intl.getCanonicalLocales(tag.replaceAll('_', '-'))[0] ?? tag,
});

/** `pt_br` and `pt-BR` count as one. */
export const canonicalLocale = (tag: string): string => canonical.memo(tag);
