import type { Languages } from '@whichone/language';
import { Option } from 'commander';
import { notBlank } from './flags.js';

export interface LocalesFlag {
  readonly locales?: string;
}

export function localesFlag(): Option {
  return new Option('--locales <dir>', 'language packs of your own, a folder each, to add to or extend ours')
    .env('WHICHONE_LOCALES')
    .argParser(notBlank);
}

/** @throws BadFile */
export async function readLanguages({ locales }: LocalesFlag): Promise<Languages> {
  const { ALL_LANGUAGES, en } = await import('@whichone/locales');
  if (locales === undefined) return ALL_LANGUAGES;
  const [{ Languages }, { loadPacks }] = await Promise.all([
    import('@whichone/language'),
    import('@whichone/packs'),
  ]);
  return new Languages(en, await loadPacks(locales));
}
