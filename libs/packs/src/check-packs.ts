import type { BadFile, FieldPath } from '@whichone/files';
import { BadPack, examine, type Examination, type Kind, Languages, type Pack } from '@whichone/language';
import { PACKS } from '@whichone/locales';
import { type PackFolder, readPacks } from './pack-folder.js';

export interface PackReport {
  readonly pack: Pack;
  readonly examples: number;
  /** The examples that get another reading. */
  readonly failures: readonly BadFile[];
  /** The patterns that no example matches. */
  readonly unexercised: readonly BadFile[];
}

/**
 * Our packs, and then those in `folder`.
 *
 * @throws BadFile for the first fault or failed example
 */
export async function loadPacks(folder: string | undefined): Promise<readonly Pack[]> {
  if (folder === undefined) return PACKS;
  const reports = await checkPacks(folder);
  const [failure] = reports.flatMap(({ failures }) => failures);
  if (failure) throw failure;
  return [...PACKS, ...reports.map(({ pack }) => pack)];
}

/**
 * Compiles each pack in `folder` on top of the one that it extends, and reads its examples.
 *
 * @throws BadFile
 */
export async function checkPacks(folder: string, builtIn: readonly Pack[] = PACKS): Promise<PackReport[]> {
  const packs = [...builtIn];
  return (await readPacks(folder)).map((source) => {
    packs.push(source.pack);
    const [first = source.pack] = packs;
    return reportOn(source, new Languages(first, packs).packFor(source.pack.locale) ?? source.pack);
  });
}

/** `whole` is the pack with all that it extends. */
function reportOn(source: PackFolder, whole: Pack): PackReport {
  const groups = source.files.flatMap(({ document, contents }) =>
    (contents.examples ?? []).map((group, index) => ({ document, group, index })),
  );
  let examination: Examination;
  try {
    examination = examine(
      whole,
      groups.map(({ group }) => group),
    );
  } catch (error) {
    throw (error instanceof BadPack && faultAt(source, whole, error.path, error.reason)) || error;
  }
  return {
    pack: source.pack,
    examples: examination.count,
    failures: examination.failures.flatMap(({ group, wanted, at, text, got }) => {
      const { document, index = 0 } = groups[group] ?? {};
      const reason = `${JSON.stringify(text)} should read as "${wanted}", but reads as "${got}"`;
      return document?.fault(['examples', index, 'readings', wanted, at], reason) ?? [];
    }),
    unexercised: examination.unexercised.flatMap(
      ({ kind, index }) => patternFault(source, whole, kind, index, 'no example matches this pattern') ?? [],
    ),
  };
}

/** A pattern of ours can be at fault only through the `words` that the operator added to it. */
function faultAt(source: PackFolder, whole: Pack, path: FieldPath, reason: string): BadFile | undefined {
  const [section, name = '', index] = path;
  const own =
    section === 'phrases'
      ? patternFault(source, whole, name as Kind, Number(index), reason)
      : source.files
          .findLast(({ contents }) => contents.words?.[name] !== undefined)
          ?.document.fault(path, reason);
  const adding = source.files.find(({ contents }) => contents.words) ?? source.files[0];
  return (
    own ?? adding?.document.fault(['words'], `with these, the built-in ${path.join('.')} fails: ${reason}`)
  );
}

/** Nothing if the pattern at `index` of `whole` is one that `source` only extends. */
function patternFault(
  { files }: PackFolder,
  whole: Pack,
  kind: Kind,
  index: number,
  reason: string,
): BadFile | undefined {
  let start = whole.phrases?.[kind]?.length ?? 0;
  for (const { document, contents } of files.toReversed()) {
    start -= contents.phrases?.[kind]?.length ?? 0;
    if (index >= start) return document.fault(['phrases', kind, index - start], reason);
  }
  return undefined;
}
