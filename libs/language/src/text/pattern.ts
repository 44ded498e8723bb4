import { Alphabet } from './alphabet.js';
import { numbersOf } from './lexicon.js';
import { type Node, compile } from './pattern-syntax.js';

/** The nodes that a run of words can have reached, with the steps already worked out from there. */
interface State {
  readonly nodes: readonly Node[];
  readonly accepts: boolean;
  /** No more words can be taken. */
  readonly isDead: boolean;
  /** By letter of the pattern's alphabet. */
  readonly next: (State | undefined)[];
}

/** Crafted messages could visit ever more states; past this many, they are worked out afresh. */
const MAX_STATES = 2000;

/**
 * A regular expression over words (pattern-syntax.ts has the notation). It runs as an automaton that is built as
 * it is used, so a match costs two array reads a word however large the pattern, and nothing ever backtracks.
 */
export class Pattern {
  private readonly states = new Map<string, State>();
  private alphabet = new Alphabet([]);
  private first: Node | undefined;
  private initial: State | undefined;

  constructor(readonly source: string) {}

  /** Whether the words from `from` up to `to` match as a whole. */
  matches(words: readonly string[], from = 0, to = words.length): boolean {
    let state = this.start();
    const numbers = numbersOf(words);
    for (let at = from; at < to && !state.isDead; at++) state = this.step(state, numbers[at]);
    return state.accepts;
  }

  /** Whether a match starts at `from`. */
  opens(words: readonly string[], from = 0, to = words.length): boolean {
    let state = this.start();
    const numbers = numbersOf(words);
    for (let at = from; at < to && !state.isDead && !state.accepts; at++)
      state = this.step(state, numbers[at]);
    return state.accepts;
  }

  occursIn(words: readonly string[], from = 0, to = words.length): boolean {
    for (let at = from; at < to; at++) if (this.opens(words, at, to)) return true;
    return false;
  }

  /** Where the matches that start at `from` end, shortest first. */
  ends(words: readonly string[], from = 0, to = words.length): number[] {
    let state = this.start();
    const numbers = numbersOf(words);
    const ends = state.accepts ? [from] : [];
    for (let at = from; at < to && !state.isDead; at++) {
      state = this.step(state, numbers[at]);
      if (state.accepts) ends.push(at + 1);
    }
    return ends;
  }

  /** Where the longest match that starts at `from` ends; `from` if there is none. */
  skip(words: readonly string[], from = 0, to = words.length): number {
    let state = this.start();
    const numbers = numbersOf(words);
    let end = from;
    for (let at = from; at < to && !state.isDead; at++) {
      state = this.step(state, numbers[at]);
      if (state.accepts) end = at + 1;
    }
    return end;
  }

  private start(): State {
    return (this.initial ??= this.stateOf([(this.first ??= this.build())]));
  }

  private build(): Node {
    const { first, wordSets } = compile(this.source);
    this.alphabet = new Alphabet(wordSets);
    return first;
  }

  private step(state: State, word = 0): State {
    const letter = this.alphabet.letterOf(word);
    return state.next[letter] ?? this.firstStep(state, letter);
  }

  private firstStep(state: State, letter: number): State {
    const taking = this.alphabet.setsWith(letter);
    const entered = state.nodes.flatMap(({ takes, then }) => (takes && taking.has(takes) ? then : []));
    return (state.next[letter] = this.stateOf(entered));
  }

  private stateOf(entered: readonly Node[]): State {
    const reached = new Set(entered);
    const name = String([...reached].map((node) => node.id).sort((a, b) => a - b));
    const known = this.states.get(name);
    if (known) return known;

    if (this.states.size >= MAX_STATES) {
      this.states.clear();
      this.initial = undefined;
    }
    for (const node of reached) if (!node.takes) for (const next of node.then) reached.add(next);
    const nodes = [...reached].filter((node) => node.takes ?? node.then.length === 0);
    const state = { nodes, accepts: nodes.some((node) => !node.takes), isDead: nodes.length === 0, next: [] };
    this.states.set(name, state);
    return state;
  }
}
