import { ReadModelsInvalid } from '../errors.js';

/** SQLite does not notice damage within a value. The parser's own error would quote users' words. */
export function parseStored(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? '');
  } catch {
    throw new ReadModelsInvalid('a row is damaged or missing', true);
  }
}
