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
const INDEX_BYTES_A_CHARACTER = 28;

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
    for (const option of options)
      bytes += INDEX_BYTES_AN_OPTION + INDEX_BYTES_A_CHARACTER * charactersOf(option);
    listSizes.set(options, bytes);
  }
  return bytes;
}

/** As they are indexed, where a ligature is spelt out. */
function charactersOf({ id, payload, ...indexed }: Option): number {
  return JSON.stringify(Object.values(indexed)).normalize('NFKC').length;
}
