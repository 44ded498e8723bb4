import { hash } from 'node:crypto';
import fc from 'fast-check';
import { hexDigest, shortDigest } from './digest.js';

it('gives the digests that stores already hold', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300 }), (text) => {
      expect(hexDigest(text)).toBe(hash('sha256', text).slice(0, 32));
      expect(shortDigest(text)).toBe(hash('sha256', text, 'base64url').slice(0, 22));
    }),
  );
});
