import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { BadFile, readDocument, type SourceDocument, unreadable } from '@whichone/files';
import { extend, type Pack } from '@whichone/language';
import { type PackFile, parsePackFile } from './pack-file.js';

/** A pack as someone wrote it. */
export interface PackFolder {
  /** Its files, each extending the one before. */
  readonly pack: Pack;
  readonly files: readonly { readonly document: SourceDocument; readonly contents: PackFile }[];
}

/** Over five times the largest of ours. */
const MAX_BYTES = 512 * 1024;

const isPackFile = (name: string): boolean => /\.(?:ya?ml|json)$/i.test(name);

/**
 * The pack in `folder`, or else those in its folders. A language comes before its regions.
 *
 * @throws BadFile
 */
export async function readPacks(folder: string): Promise<PackFolder[]> {
  const own = await readPack(folder);
  if (own) return [own];
  const packs: PackFolder[] = [];
  for (const { path, isFolder } of await entriesOf(folder)) {
    const pack = isFolder && (await readPack(path));
    if (pack) packs.push(pack);
  }
  if (packs.length > 0) return packs;
  throw new BadFile(
    folder,
    undefined,
    'it holds no pack: a folder of .yaml files that is named for its locale',
  );
}

async function readPack(folder: string): Promise<PackFolder | undefined> {
  const entries = (await entriesOf(folder)).filter(({ path, isFolder }) => !isFolder && isPackFile(path));
  if (entries.length === 0) return undefined;
  const locale = localeOf(folder);
  if (entries.reduce((sum, { bytes }) => sum + bytes, 0) > MAX_BYTES)
    throw new BadFile(folder, undefined, `a pack's files may come to at most ${MAX_BYTES / 1024} kB`);

  const files = [];
  for (const { path } of entries) {
    const document = await readDocument(path);
    files.push({ document, contents: parsePackFile(document) });
  }
  const pack = files.reduce((sum: Pack, { contents }) => extend(sum, { ...contents, locale }), { locale });
  return { pack, files };
}

function localeOf(folder: string): string {
  const name = basename(resolve(folder)).replaceAll('_', '-');
  try {
    // "locales" would be a well-formed tag, of a language that nobody has registered.
    const { language, baseName } = new Intl.Locale(name);
    if (language.length <= 3) return baseName;
  } catch {
    // Reported below.
  }
  throw new BadFile(
    folder,
    undefined,
    "a pack's files must be in a folder that is named for its locale, such as sv or es-MX",
  );
}

/** In order, without what editors, archivers and mounted volumes leave beside the files. */
async function entriesOf(folder: string): Promise<{ path: string; isFolder: boolean; bytes: number }[]> {
  const names = await readdir(folder).catch(refuse(folder));
  const paths = names.filter((name) => !/^[._~#]/.test(name)).map((name) => join(folder, name));
  return Promise.all(
    paths.sort().map(async (path) => {
      const entry = await stat(path).catch(refuse(path));
      return { path, isFolder: entry.isDirectory(), bytes: entry.size };
    }),
  );
}

const refuse =
  (path: string) =>
  (error: unknown): never => {
    throw unreadable(path, error);
  };
