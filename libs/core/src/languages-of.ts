import { BadPack, type Kind, Languages, type Pack } from '@whichone/language';
import { en } from '@whichone/locales';

/**
 * English and the host's packs. They are compiled at once, so that a fault shows at the start, and not on some
 * user's message.
 *
 * @throws BadPack
 */
export function languagesOf(packs: readonly Pack[]): Languages {
  const isPack = (pack?: Partial<Pack>): boolean => typeof pack?.locale === 'string';
  if (!Array.isArray(packs) || !packs.every(isPack))
    throw new TypeError("locales must be an array of packs: import es from 'whichone-core/locales/es'");

  let languages = new Languages(en);
  for (const [at, pack] of (packs as Pack[]).entries()) {
    const base = languages.packFor(pack.locale);
    languages = new Languages(en, packs.slice(0, at + 1));
    try {
      languages.readerFor(pack.locale);
    } catch (error) {
      throw error instanceof BadPack ? countedAfter(base, error) : error;
    }
  }
  return languages;
}

/** A pack's patterns follow those of the pack that it extends, but the host counts only its own. */
function countedAfter(base: Pack | undefined, fault: BadPack): BadPack {
  const [section, kind = '', index] = fault.path;
  const own = Number(index) - (base?.phrases?.[kind as Kind]?.length ?? 0);
  return section === 'phrases' && own >= 0 ? new BadPack([section, kind, own], fault.reason) : fault;
}
