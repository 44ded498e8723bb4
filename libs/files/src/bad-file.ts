/** A file that a user handed us cannot be used. The message is one line that says where and why. */
export class BadFile extends Error {
  override readonly name = 'BadFile';

  constructor(file: string, line: number | undefined, reason: string) {
    super(`${file}${line === undefined ? '' : `, line ${line}`}: ${reason}`);
  }
}

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'it is not a folder',
  EACCES: 'permission to read it is denied',
};

export function unreadable(file: string, error: unknown): BadFile {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new BadFile(file, undefined, CAUSES[code] ?? `it cannot be read (${message})`);
}
