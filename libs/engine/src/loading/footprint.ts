import type { Option } from '@whichone/contract';
import type { Session } from './session.js';
import { weigh } from './weigh.js';

/** `weigh` counts a byte for a character, and nothing for what the runtime keeps beside each object. */
const MEMORY_A_WEIGHT = 2;
const OBJECT_BYTES = 64;
const RECEIPT_BYTES = 192;

/** The reader indexes a list once, and the index lives as long as the list. */
const INDEX_BYTES_A_LIST = 2048;
const INDEX_BYTES_AN_OPTION = 512;
const INDEX_BYTES_A_WORD = 56;
const INDEX_BYTES_A_CHARACTER = 3;

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
/** A symbol is a word too, and in a script without spaces any character may be one. */
const WORD = new RegExp(String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}])+|\p{Nd}+|\S`, 'gu');

/** A list outlasts many states, and is walked once. */
const listSizes = new WeakMap<object, number>();

/** Roughly the bytes that remembering a session keeps alive. */
export function footprintOf({ state, receipts }: Session): number {
  return bytesOf(state) + RECEIPT_BYTES * receipts.length;
}

function bytesOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return MEMORY_A_WEIGHT * weigh(value);
  if (isListOfOptions(value)) return bytesOfList(value);
  let bytes = OBJECT_BYTES;
  if (Array.isArray(value)) for (const item of value) bytes += bytesOf(item);
  else for (const key in value) bytes += bytesOf(value[key as keyof object]);
  return bytes;
}

/** A widget has a label too. */
function isListOfOptions(value: object): value is readonly Option[] {
  const first: unknown = Array.isArray(value) && value[0];
  return typeof first === 'object' && first !== null && 'label' in first && !('options' in first);
}

function bytesOfList(options: readonly Option[]): number {
  let bytes = listSizes.get(options);
  if (bytes === undefined) {
    bytes = MEMORY_A_WEIGHT * weigh(options) + INDEX_BYTES_A_LIST;
    for (const option of options) bytes += bytesOfIndexFor(option);
    listSizes.set(options, bytes);
  }
  return bytes;
}

function bytesOfIndexFor({ id, payload, ...indexed }: Option): number {
  // A ligature may spell out several words.
  const text = JSON.stringify(Object.values(indexed)).normalize('NFKC');
  const words = text.match(WORD)?.length ?? 0;
  return INDEX_BYTES_AN_OPTION + INDEX_BYTES_A_WORD * words + INDEX_BYTES_A_CHARACTER * text.length;
}
