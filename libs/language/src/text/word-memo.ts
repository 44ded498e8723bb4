const SPACE = 0x20;
/** Keeps a hash among the integers that need no memory of their own. */
const HASH_MASK = 0x3fffffff;
/** With this many different words, the texts turn out not to repeat themselves. */
const MAX_READS = 4096;

/** Reads each different word of many texts once. A word that comes again is found by its hash, and never cut out. */
export class WordMemo<Reading> {
  private readonly known = new Map<number, { readonly word: string; readonly reading: Reading }>();
  private reads = 0;

  /** The readings of what stands between the spaces of `text`; once the memo is full, the one reading of it all. */
  readingsOf(text: string, read: (text: string) => Reading): Reading[] {
    if (this.reads >= MAX_READS) return [read(text)];
    const readings: Reading[] = [];
    let start = 0;
    let hash = 0;
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : SPACE;
      if (code !== SPACE) {
        hash = (Math.imul(hash, 31) + code) & HASH_MASK;
        continue;
      }
      let entry = this.known.get(hash);
      if (entry?.word.length !== at - start || !text.startsWith(entry.word, start)) {
        const word = text.slice(start, at);
        this.known.set(hash, (entry = { word, reading: read(word) }));
        this.reads++;
      }
      readings.push(entry.reading);
      start = at + 1;
      hash = 0;
    }
    return readings;
  }
}
