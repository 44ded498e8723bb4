import { constants } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { TextDecoder } from 'node:util';
import { BadFile, unreadable } from './bad-file.js';
import { linesOf, LineTooLong } from './lines.js';

const LONGEST_LINE = 64 * 1024 * 1024;

/** Our files all start with an ASCII character, so a zero byte there gives away UTF-16 that has no BOM. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    throw unreadable(file, error);
  }
}

const countLines = (text: string): number => text.split('\n').length - 1;

/** The text of a file in UTF-8 or UTF-16, piece by piece, less its BOM. Other bytes are refused, not guessed at. */
async function* decode(file: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let line = 1;
  const next = (strict: TextDecoder, chunk?: Buffer): string => {
    try {
      return strict.decode(chunk, { stream: chunk !== undefined });
    } catch {
      if (!chunk) throw new BadFile(file, line, 'the file is cut short in the middle of a character');
      // The chunk may begin inside a character, which is not the fault.
      const lenient = new TextDecoder(strict.encoding).decode(chunk).replace(/^\ufffd{1,3}/, '');
      line += countLines(lenient.slice(0, lenient.indexOf('\ufffd') + 1));
      throw new BadFile(file, line, 'this is not UTF-8 or UTF-16 text; save the file as UTF-8');
    }
  };
  for await (const chunk of chunksOf(file)) {
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
    const text = next(decoder, chunk);
    line += countLines(text);
    yield text;
  }
  if (decoder) yield next(decoder);
}

/** The whole text, with every line ending as `\n`. The file `-` is standard input. */
export async function readText(file: string): Promise<string> {
  let text = '';
  for await (const piece of decode(file)) {
    if (text.length + piece.length > constants.MAX_STRING_LENGTH)
      throw new BadFile(file, undefined, 'it is too large');
    text += piece;
  }
  return text.replace(/\r\n?/g, '\n');
}

/** As `readText`, a line at a time, for a file of any size. */
export async function* readLines(file: string): AsyncGenerator<{ number: number; text: string }, void> {
  let number = 1;
  try {
    for await (const text of linesOf(decode(file), LONGEST_LINE)) yield { number: number++, text };
  } catch (error) {
    throw error instanceof LineTooLong ? new BadFile(file, number, 'this line is too long') : error;
  }
}
