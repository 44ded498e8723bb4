import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';

export interface FileType {
  readonly type: string;
  readonly extension: string;
}

export const CSV: FileType = { type: 'text/csv', extension: 'csv' };
export const JSON_LINES: FileType = { type: 'application/x-ndjson', extension: 'jsonl' };
export const YAML: FileType = { type: 'application/yaml', extension: 'yaml' };

const LONGEST_NAME = 128;

/** Sends `text` as fast as the reader takes it. `name` may be any id: only what is safe in a file's name is kept. */
export function download(
  name: string,
  { type, extension }: FileType,
  text: AsyncIterable<string>,
): StreamableFile {
  const safeName = name.replace(/[^\w.@-]/gu, '_').slice(0, LONGEST_NAME);
  return new StreamableFile(Readable.from(text, { objectMode: false }), {
    type: `${type}; charset=utf-8`,
    disposition: `attachment; filename="${safeName}.${extension}"`,
  });
}
