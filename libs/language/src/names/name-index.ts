import { CARDINALS } from '../english/numbers.js';
import { rootOf, spellOut, stemOf } from '../english/spelling.js';
import type { Nameable } from '../message.js';
import { isDigitAt } from '../text/digits.js';
import { fold } from '../text/fold.js';
import { KeyPrint } from '../text/key.js';
import { parse } from '../text/sentence.js';
import { familyOf, Tokens } from '../text/tokens.js';
import { NONE } from './indices.js';
import { Stems } from './stems.js';
import { type Name, WholeNames } from './whole-names.js';
import { WordBins } from './word-bins.js';

const CHARACTERS_A_WORD = 5;

const lengthOfNames = ({ label, aliases = [] }: Nameable): number =>
  aliases.reduce((length, alias) => length + alias.length, label.length);

/** The labels, aliases and badges of one list, ready to be looked up. Every answer is in list order. */
export class NameIndex {
  private static readonly built = new WeakMap<readonly Nameable[], NameIndex>();

  readonly size: number;
  /** Every label holds a number, so that a bare number may be meant as one of those. */
  readonly isNumbered: boolean;
  readonly hasNumbers: boolean;
  readonly names = new WholeNames();
  readonly stems: Stems;
  private readonly words: WordBins;
  /** In a label or an alias. */
  private hasDigits = false;
  private badges: Map<string, number[]> | undefined;

  static of(list: readonly Nameable[]): NameIndex {
    if (list.length === 0) return NO_LIST;
    let index = NameIndex.built.get(list);
    if (!index) NameIndex.built.set(list, (index = new NameIndex(list)));
    return index;
  }

  constructor(readonly list: readonly Nameable[]) {
    const characters = list.reduce((sum, entry) => sum + lengthOfNames(entry), 0);
    this.words = new WordBins(Math.ceil(characters / CHARACTERS_A_WORD) + list.length);
    this.stems = new Stems(this.words);
    let numbered = 0;
    list.forEach(({ label, aliases = [], badge }, index) => {
      if (this.addName({ text: label, index, isAlias: false, key: undefined })) numbered++;
      for (const alias of aliases) this.addName({ text: alias, index, isAlias: true, key: undefined });
      if (badge) this.addBadge(parse(badge).words.join(''), index);
    });
    this.size = list.length;
    this.hasNumbers = numbered > 0;
    this.isNumbered = this.hasNumbers && numbered === list.length;
  }

  get hasBadges(): boolean {
    return this.badges !== undefined;
  }

  badged(word: string): readonly number[] {
    return this.badges?.get(word) ?? NONE;
  }

  /** The entries that have this word in a name. "Five" finds "Grade 5". */
  holding(word: string): readonly number[] {
    if (this.size === 0) return NONE;
    const found = this.stems.holdersOf(stemOf(word));
    if (found) return found;
    const otherForm = rootOf(word) ?? (this.hasDigits ? CARDINALS.get(word)?.toString() : undefined);
    return otherForm === undefined ? NONE : (this.stems.holdersOf(otherForm) ?? NONE);
  }

  private addBadge(badge: string, index: number): void {
    this.badges ??= new Map<string, number[]>();
    const indices = this.badges.get(badge);
    if (indices) indices.push(index);
    else this.badges.set(badge, [index]);
  }

  /** Finds the words that `parse` would, without cutting them out. Returns whether one of them is a number. */
  private addName(name: Name): boolean {
    const text = fold(name.text);
    const textNumber = this.words.addText(text, name.index);
    const key = new KeyPrint();
    let hasNumber = false;
    let irregulars: Map<string, readonly string[]> | undefined;
    for (const tokens = new Tokens(text); tokens.next();) {
      const { start, end } = tokens;
      const isNumber = isDigitAt(text, start);
      hasNumber ||= isNumber;
      if (tokens.mayBeIrregular) {
        const { token } = tokens;
        irregulars ??= new Map();
        const words = irregulars.get(token) ?? this.addIrregular(token, name.index);
        irregulars.set(token, words);
        for (const word of words) key.addWord(word);
      } else {
        key.add(tokens.hash, end - start, isNumber);
        this.words.addWord(textNumber, start, end, tokens.family);
      }
    }
    this.names.add(name, key);
    this.hasDigits ||= hasNumber;
    return hasNumber;
  }

  /** Returns the words that it stands for. */
  private addIrregular(token: string, index: number): readonly string[] {
    const words: string[] = [];
    spellOut(token, words);
    for (const word of words) {
      // The stem of "$" is "dollar".
      const text = word.length === 1 ? stemOf(word) : word;
      this.words.addWord(this.words.addText(text, index), 0, text.length, familyOf(text));
    }
    return words;
  }
}

/** For readings that hold whatever the list. */
export const NO_LIST = new NameIndex([]);
