import { IRREGULAR_TOKENS, ORDINAL_ENDINGS } from '../english/spelling.js';
import * as characters from './characters.js';
import { codeAt } from './code-at.js';
import { isDigitAt } from './digits.js';
import { hashOf, hashWith } from './hash.js';

// V8 reads an import anew at each use, but compiles a module's own constants in.
const { ANY, DIGIT, INFLECTS, JOINER, LETTER, SPACE, SYMBOL, kindsAt, kindsOf } = characters;

const BLANK = 0x20;
const HYPHEN = 0x2d;
const APOSTROPHE = 0x27;
const SHARP = 0x23;
const PLUS = 0x2b;
const COMMA = 0x2c;
const POINT = 0x2e;
const COLON = 0x3a;
const SLASH = 0x2f;

/** Tokens are told by their slot alone, so one in a hundred is suspected for nothing. */
const HASH_SLOTS = 0x4000;
const IS_IRREGULAR = new Uint8Array(HASH_SLOTS);
for (const token of IRREGULAR_TOKENS) IS_IRREGULAR[hashOf(token) & (HASH_SLOTS - 1)] = 1;

/** A hash that a word shares with its stem and its root. */
export function familyOf(word: string): number {
  let family = 0;
  for (let at = 0, { length } = word; at < length; at++) {
    const code = codeAt(word, at);
    if (!(kindsOf(code, word, at) & INFLECTS)) family = hashWith(family, code);
  }
  return family;
}

/**
 * Steps through the words, numbers and symbols of a folded text. It learns all that an index needs of a token in
 * one pass over it, and cuts nothing out: the labels of one session can come to a megabyte.
 */
export class Tokens {
  start = 0;
  end = 0;
  /** As `hashOf` and `familyOf` would give them. */
  hash = 0;
  family = 0;
  /** It has an apostrophe, or a letter three times in a row. */
  private isOdd = false;
  private readonly length: number;

  constructor(readonly text: string) {
    this.length = text.length;
  }

  get token(): string {
    return this.text.slice(this.start, this.end);
  }

  /** It could stand for another word. If not, `spellOut` would leave it as it is. */
  get mayBeIrregular(): boolean {
    return this.isOdd || IS_IRREGULAR[this.hash & (HASH_SLOTS - 1)] === 1;
  }

  /** Moves to the next token, and says whether there is one. */
  next(): boolean {
    const { text } = this;
    for (let at = this.end; at < this.length; at++) {
      const code = codeAt(text, at);
      if (code === BLANK) continue;
      const kinds = kindsOf(code, text, at);
      const run = kinds & (LETTER | DIGIT);
      if (run === 0 && !(kinds & SYMBOL) && (code !== HYPHEN || !this.isMinusAt(at))) continue;

      this.start = this.end = at;
      this.hash = this.family = 0;
      this.isOdd = false;
      if (run === 0) {
        this.takeSymbolOrNegative(code);
        return true;
      }
      const after = this.take(run);
      if (run === LETTER) {
        if (after & JOINER) this.takeRestOfWord();
      } else if (after & LETTER || (after & JOINER && this.isDigitAhead(1))) {
        this.takeRestOfNumber();
      }
      return true;
    }
    return false;
  }

  private takeSymbolOrNegative(code: number): void {
    this.take(ANY, (this.text.codePointAt(this.end) ?? 0) > 0xffff ? 2 : 1);
    if (code !== HYPHEN) return;
    this.take(DIGIT);
    this.takeRestOfNumber();
  }

  /** "don't", "c++", "c#", and the blood group "ab-" */
  private takeRestOfWord(): void {
    if (this.ahead(0) !== HYPHEN) this.takeEndings();
    else if (this.isAhead(1, SPACE) && /^..?$/u.test(this.token)) this.take(ANY, 1);
  }

  private takeEndings(): void {
    while (this.ahead(0) === APOSTROPHE && this.isAhead(1, LETTER)) {
      this.isOdd = true;
      this.take(ANY, 1);
      this.take(LETTER);
    }
    if (this.ahead(0) === SHARP && !this.isDigitAhead(1)) this.take(ANY, 1);
    else if (this.ahead(0) === PLUS && !this.isAhead(1, LETTER))
      this.take(ANY, this.ahead(1) === PLUS && !this.isAhead(2, LETTER) ? 2 : 1);
  }

  /** "4:30", "1,000", "2nd" */
  private takeRestOfNumber(): void {
    for (let length; (length = this.lengthOfNextGroup()) > 0;) this.take(ANY, length);
    const ending = ORDINAL_ENDINGS.find((each) => this.text.startsWith(each, this.end));
    if (ending && !this.isAhead(ending.length, LETTER)) this.take(ANY, ending.length);
  }

  /** ":30" or ",000" */
  private lengthOfNextGroup(): number {
    const mark = this.ahead(0);
    if (mark !== COMMA && mark !== POINT && mark !== COLON && mark !== SLASH) return 0;
    let length = 1;
    while (this.isDigitAhead(length)) length++;
    if (mark === COMMA) return length >= 4 ? 4 : 0;
    return length > 1 ? length : 0;
  }

  private isMinusAt(at: number): boolean {
    const followsSpace = at === 0 || (at > this.end && (kindsAt(this.text, at - 1) & SPACE) !== 0);
    return followsSpace && (kindsAt(this.text, at + 1) & DIGIT) !== 0;
  }

  /** Adds the characters ahead to the token, as long as they are of this kind. Returns the kinds of the next. */
  private take(kind: number, most = this.length): number {
    const { text } = this;
    const limit = Math.min(this.end + most, this.length);
    let { end, hash, family } = this;
    let kinds = 0;
    for (let last = 0, beforeLast = 0; end < limit; end++) {
      const code = codeAt(text, end);
      kinds = kindsOf(code, text, end);
      if (!(kinds & kind)) break;
      hash = hashWith(hash, code);
      if (!(kinds & INFLECTS)) family = hashWith(family, code);
      // One comparison, where two would be mispredicted at every double letter.
      if (((code ^ last) | (code ^ beforeLast)) === 0 && kinds & LETTER) this.isOdd = true;
      beforeLast = last;
      last = code;
    }
    this.end = end;
    this.hash = hash;
    this.family = family;
    return end < limit ? kinds : 0;
  }

  private ahead(by: number): number {
    return this.end + by < this.length ? codeAt(this.text, this.end + by) : BLANK;
  }

  private isAhead(by: number, kind: number): boolean {
    return (kindsAt(this.text, this.end + by) & kind) !== 0;
  }

  private isDigitAhead(by: number): boolean {
    return this.end + by < this.length && isDigitAt(this.text, this.end + by);
  }
}
