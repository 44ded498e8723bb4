import { isDigits } from './digits.js';
import { type Node, compile } from './pattern-syntax.js';

/** The nodes that a run of words can have reached, with the steps already worked out from there. */
interface State {
  readonly nodes: readonly Node[];
  readonly accepts: boolean;
  readonly next: Map<string, State>;
}

/** Crafted messages could visit ever more states; past this many, they are worked out afresh. */
const MAX_STATES = 2000;

function shapeOf(word: string): string {
  if (isDigits(word)) return '<digits>';
  if (word.length > 4 && word.endsWith('ing')) return '<ing>';
  return word.length > 4 && word.endsWith('ed') ? '<ed>' : '_';
}

/**
 * A regular expression over words (pattern-syntax.ts has the notation). It runs as an automaton that is built as
 * it is used, so a match costs one look-up a word however large the pattern, and nothing ever backtracks.
 */
export class Pattern {
  private readonly states = new Map<string, State>();
  private vocabulary: ReadonlySet<string> = new Set();
  private first: Node | undefined;
  private initial: State | undefined;

  constructor(readonly source: string) {}

  /** Whether the words from `from` up to `to` match as a whole. */
  matches(words: readonly string[], from = 0, to = words.length): boolean {
    let state = this.start();
    for (let at = from; at < to && state.nodes.length > 0; at++) state = this.step(state, words[at] ?? '');
    return state.accepts;
  }

  /** Whether a match starts at `from`. */
  opens(words: readonly string[], from = 0, to = words.length): boolean {
    let state = this.start();
    for (let at = from; at < to && state.nodes.length > 0 && !state.accepts; at++) {
      state = this.step(state, words[at] ?? '');
    }
    return state.accepts;
  }

  occursIn(words: readonly string[], from = 0, to = words.length): boolean {
    for (let at = from; at < to; at++) if (this.opens(words, at, to)) return true;
    return false;
  }

  /** Where the matches that start at `from` end, shortest first. */
  ends(words: readonly string[], from = 0, to = words.length): number[] {
    let state = this.start();
    const ends = state.accepts ? [from] : [];
    for (let at = from; at < to && state.nodes.length > 0; at++) {
      state = this.step(state, words[at] ?? '');
      if (state.accepts) ends.push(at + 1);
    }
    return ends;
  }

  /** Where the longest match that starts at `from` ends; `from` if there is none. */
  skip(words: readonly string[], from = 0, to = words.length): number {
    let state = this.start();
    let end = from;
    for (let at = from; at < to && state.nodes.length > 0; at++) {
      state = this.step(state, words[at] ?? '');
      if (state.accepts) end = at + 1;
    }
    return end;
  }

  private start(): State {
    if (this.initial) return this.initial;
    if (!this.first) ({ first: this.first, vocabulary: this.vocabulary } = compile(this.source));
    return (this.initial = this.stateOf([this.first]));
  }

  private step(state: State, word: string): State {
    const known = state.next.get(word);
    if (known) return known;
    // All the words that the pattern does not spell out share the step of their shape.
    const shape = shapeOf(word);
    const symbol = this.vocabulary.has(word) ? word : shape;
    const shared = state.next.get(symbol);
    if (shared) return shared;

    const entered: Node[] = [];
    for (const { takes, then } of state.nodes) {
      if (takes && (takes.has(symbol) || takes.has(shape) || takes.has('_'))) entered.push(...then);
    }
    const next = this.stateOf(entered);
    state.next.set(symbol, next);
    return next;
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
    const state = { nodes, accepts: nodes.some((node) => !node.takes), next: new Map<string, State>() };
    this.states.set(name, state);
    return state;
  }
}
