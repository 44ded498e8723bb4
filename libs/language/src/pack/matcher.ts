import type { Token } from '../text/tokens.js';
import { EMPTY_SCOPE, fill, NO_SLOTS, type Effect, type Scope } from './effects.js';
import type { Part } from './parts.js';
import type { Slots } from './pattern.js';
import { NO_EFFECTS, States, type State } from './states.js';

/** One way through the tokens so far. Most lead nowhere, so slots are filled only at an end. */
interface Thread<Rule> {
  readonly state: State<Rule>;
  readonly effects: readonly Effect[];
  readonly found: Slots;
  readonly before: Thread<Rule> | undefined;
}

/** No pack of ours comes near this. It bounds the work on one that does. */
const MAX_THREADS = 1000;

const NO_MOVES: readonly never[] = [];

/** Runs any number of patterns at once, as an automaton: a token costs a few look-ups, however many words they have. */
export class Matcher<Rule extends { readonly part: Part }> {
  private readonly states: States<Rule>;
  private readonly start: readonly Thread<Rule>[];

  constructor(rules: readonly Rule[]) {
    this.states = new States(rules);
    this.start = [{ state: this.states.start, effects: NO_EFFECTS, found: NO_SLOTS, before: undefined }];
  }

  /** The keys of the words that a match can start with. */
  get firstWords(): string[] {
    return [...this.states.movesOf(this.states.start).byWord.keys()];
  }

  /** Reports each match that starts at `from`, shortest first. */
  match(
    tokens: readonly Token[],
    from: number,
    report: (rule: Rule, to: number, slots: Slots) => void,
  ): void {
    let threads = this.start;
    for (let at = from; threads.length > 0; at++) {
      const token = tokens[at];
      const next: Thread<Rule>[] = [];
      for (const before of threads) {
        const { byWord, byNumber, byAnyWord, ends } = this.states.movesOf(before.state);
        for (const { rule, effects } of ends) report(rule, at, apply(scopeOf(before), effects).slots);
        if (!token || next.length > MAX_THREADS) continue;

        for (const { test, effects, to } of byWord.get(token.key) ?? NO_MOVES) {
          if (test(token)) next.push({ state: to, effects, found: NO_SLOTS, before });
        }
        for (const { test, effects, to } of token.type === 'number' ? byNumber : byAnyWord) {
          const found = test(token);
          if (found) next.push({ state: to, effects, found, before });
        }
      }
      threads = next;
    }
  }
}

function scopeOf<Rule>({ before, effects, found }: Thread<Rule>): Scope {
  const scope = apply(before ? scopeOf(before) : EMPTY_SCOPE, effects);
  return found === NO_SLOTS ? scope : fill(found)(scope);
}

function apply(scope: Scope, effects: readonly Effect[]): Scope {
  for (const effect of effects) scope = effect(scope);
  return scope;
}
