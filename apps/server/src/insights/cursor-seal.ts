import { createCipheriv, createDecipheriv, createHash } from 'node:crypto';
import { InvalidRequest } from '@whichone/contract';

/** AES key wrap (RFC 5649) with its standard initial value: authenticated, and in need of no nonce. */
const CIPHER = 'id-aes256-wrap-pad';
const INITIAL_VALUE = Buffer.from('a65959a6', 'hex');
/** More than any cursor has, so that the length says nothing either. */
const LENGTH = 80;

/** A cursor holds row numbers, which count every tenant's rows. Sealed, it tells a tenant nothing of the others. */
export class CursorSeal {
  private readonly key: Buffer;

  /** @param secret lasts as long as cursors should, and is never in an answer */
  constructor(secret: string) {
    this.key = createHash('sha256').update(secret).digest();
  }

  seal(cursor: string): string {
    return createCipheriv(CIPHER, this.key, INITIAL_VALUE)
      .update(cursor.padEnd(LENGTH))
      .toString('base64url');
  }

  /** @throws InvalidRequest */
  open(sealed: string): string {
    try {
      const bytes = Buffer.from(sealed, 'base64url');
      return createDecipheriv(CIPHER, this.key, INITIAL_VALUE).update(bytes).toString().trimEnd();
    } catch {
      throw new InvalidRequest(['cursor'], 'must be the nextCursor of an earlier page of this route');
    }
  }
}
