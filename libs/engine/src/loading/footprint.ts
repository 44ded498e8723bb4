import type { Option } from '@whichone/contract';
import type { Session } from './session.js';
import { weigh } from './weigh.js';

/** `weigh` counts a byte for a character, and nothing for what the runtime keeps beside each object. */
const MEMORY_A_WEIGHT = 2;
const RECEIPT_BYTES = 192;

/** The reader indexes a list once, and the index lives as long as the list. */
const INDEX_BYTES_A_LIST = 2048;
const INDEX_BYTES_AN_OPTION = 512;
const INDEX_BYTES_A_WORD = 192;

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
/** A symbol is a word too, and in a script without spaces any character may be one. */
const WORD = new RegExp(String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}])+|\p{Nd}+|[^\s\p{P}]`, 'gu');

const indexSizes = new WeakMap<object, number>();

/** Roughly the bytes that remembering a session keeps alive. */
export function footprintOf({ state, receipts }: Session): number {
  return MEMORY_A_WEIGHT * weigh(state) + indexesIn(state) + RECEIPT_BYTES * receipts.length;
}

function indexesIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (isListOfOptions(value)) return indexOf(value);
  return Object.values(value).reduce((bytes: number, part) => bytes + indexesIn(part), 0);
}

/** A widget has a label too. */
function isListOfOptions(value: object): value is readonly Option[] {
  const first: unknown = Array.isArray(value) && value[0];
  return typeof first === 'object' && first !== null && 'label' in first && !('options' in first);
}

function indexOf(options: readonly Option[]): number {
  const bytes =
    indexSizes.get(options) ??
    options.reduce(
      (sum, option) => sum + INDEX_BYTES_AN_OPTION + INDEX_BYTES_A_WORD * wordsOf(option),
      INDEX_BYTES_A_LIST,
    );
  indexSizes.set(options, bytes);
  return bytes;
}

function wordsOf({ id, payload, ...indexed }: Option): number {
  return JSON.stringify(Object.values(indexed)).match(WORD)?.length ?? 0;
}
