import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

const utf8 = new TextEncoder();

/** `crypto.subtle` will not do: it is asynchronous, and missing from pages served over plain HTTP. */
const digestOf = (text: string): Uint8Array => sha256(utf8.encode(text));

/** The first 128 bits of the text's SHA-256, in hexadecimal. */
export const hexDigest = (text: string): string => bytesToHex(digestOf(text)).slice(0, 32);

/** The first 132 bits of the text's SHA-256, in base64url. */
export function shortDigest(text: string): string {
  const base64 = btoa(String.fromCharCode(...digestOf(text)));
  return base64.slice(0, 22).replaceAll('+', '-').replaceAll('/', '_');
}
