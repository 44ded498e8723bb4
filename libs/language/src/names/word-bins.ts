/** The numbers that `cells` holds for each word. `PREVIOUS` leads to the word before it in its bin. */
const TEXT = 0;
const START = 1;
const END = 2;
const FAMILY = 3;
const PREVIOUS = 4;
const FIELDS = 5;
/** As a place, that of no word. As an end, that of a word that has been taken. */
const NONE = 0;
/** In a bin, in place of its last word. */
const TAKEN = -1;
/** So that most words of a message find their bin empty. */
const FEWEST_BINS = 128;
const FEW_WORDS = 8;

/** A word, and the entries of the list that hold it. */
export interface Held {
  readonly word: string;
  readonly indices: number[];
}

/** From the end, which is where the words of a family differ. */
function standsAt(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  let at = word.length - 1;
  while (at >= 0 && word.charCodeAt(at) === text.charCodeAt(start + at)) at--;
  return at < 0;
}

/** The different words of one bin. There are seldom more than a few, and those are recognised in place. */
class Tally {
  readonly words: Held[] = [];
  private overflow: Map<string, Held> | undefined;

  at(text: string, start: number, end: number): Held {
    const { words } = this;
    for (let n = 0; n < words.length && n < FEW_WORDS; n++) {
      const held = words[n];
      if (held && standsAt(held.word, text, start, end)) return held;
    }
    const word = text.slice(start, end);
    let held = this.overflow?.get(word);
    if (held) return held;
    if (words.push((held = { word, indices: [] })) > FEW_WORDS) (this.overflow ??= new Map()).set(word, held);
    return held;
  }
}

/**
 * Words that nobody has asked for yet. Each is only a place in a text, in the bin of its family. So a megabyte of
 * labels makes no strings, and a message reads just the few bins that it could match.
 */
export class WordBins {
  private readonly texts: string[] = [];
  /** The entry of the list that each text belongs to. */
  private readonly indices: number[] = [];
  private readonly binCount: number;
  /** First the place of each bin's last word, and then the words. */
  private cells: Int32Array;
  private used: number;

  constructor(expectedWords: number) {
    this.used = this.binCount = 1 << (31 - Math.clz32(expectedWords + FEWEST_BINS));
    this.cells = new Int32Array(this.binCount + FIELDS * expectedWords);
  }

  /** Gives the number by which to add the text's words. */
  addText(text: string, index: number): number {
    this.indices.push(index);
    return this.texts.push(text) - 1;
  }

  addWord(text: number, start: number, end: number, family: number): void {
    if (this.used + FIELDS > this.cells.length) this.grow();
    const { cells, used } = this;
    const bin = this.binOf(family);
    cells[used + TEXT] = text;
    cells[used + START] = start;
    cells[used + END] = end;
    cells[used + FAMILY] = family;
    cells[used + PREVIOUS] = this.cell(bin);
    cells[bin] = used;
    this.used += FIELDS;
  }

  /** Whether a word of this family may ever have been added. */
  mayKnow(family: number): boolean {
    return this.cell(this.binOf(family)) !== NONE;
  }

  mayHold(family: number): boolean {
    return this.cell(this.binOf(family)) > NONE;
  }

  /** Takes out the words of a family, and of any others in its bin. Each comes with its entries, in list order. */
  take(family: number): readonly Held[] {
    const { cells, texts } = this;
    const bin = this.binOf(family);
    const tally = new Tally();
    for (let at = cells[bin] ?? NONE; at > NONE; at = cells[at + PREVIOUS] ?? NONE) {
      const number = cells[at + TEXT] ?? 0;
      const { indices } = tally.at(texts[number] ?? '', cells[at + START] ?? 0, cells[at + END] ?? 0);
      const index = this.indices[number] ?? 0;
      if (indices.length === 0 || indices[indices.length - 1] !== index) indices.push(index);
      cells[at + END] = NONE;
    }
    cells[bin] = TAKEN;
    for (const { indices } of tally.words) indices.reverse();
    return tally.words;
  }

  /** The families of the words that start with `initial` or have `part` in them; at most `limit` of them. */
  familiesWith(initial: number, part: string, limit: number): Set<number> {
    const families = new Set<number>();
    const { cells, texts } = this;
    const hasPart: (boolean | undefined)[] = new Array<undefined>(texts.length);
    for (let at = this.binCount; at < this.used && families.size < limit; at += FIELDS) {
      const end = cells[at + END] ?? NONE;
      if (end === NONE) continue;
      const start = cells[at + START] ?? 0;
      const number = cells[at + TEXT] ?? 0;
      const text = texts[number] ?? '';
      const fits =
        text.charCodeAt(start) === initial ||
        (end - start > part.length &&
          (hasPart[number] ??= text.includes(part)) &&
          text.slice(start, end).includes(part));
      if (fits) families.add(cells[at + FAMILY] ?? 0);
    }
    return families;
  }

  private binOf(family: number): number {
    return (family ^ (family >>> 15)) & (this.binCount - 1);
  }

  private cell(at: number): number {
    return this.cells[at] ?? NONE;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.cells.length);
    larger.set(this.cells);
    this.cells = larger;
  }
}
