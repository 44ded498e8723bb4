import type { Token } from '../text/tokens.js';
import { fill, NO_SLOTS, type Effect, type Scopes } from './effects.js';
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
        const { byWord, byReading, ends } = this.states.movesOf(before.state);
        for (const { rule, effects } of ends) report(rule, at, apply(scopesOf(before), effects)[0]);
        if (!token || next.length > MAX_THREADS) continue;

        for (const { test, effects, to } of byWord.get(token.key) ?? NO_MOVES) {
          if (test(token)) next.push({ state: to, effects, found: NO_SLOTS, before });
        }
        for (const { test, effects, to } of byReading) {
          const found = test(token);
          if (found) next.push({ state: to, effects, found, before });
        }
      }
      threads = next;
    }
  }
}

const NO_SCOPES: Scopes = [NO_SLOTS];

function scopesOf<Rule>({ before, effects, found }: Thread<Rule>): Scopes {
  const scopes = apply(before ? scopesOf(before) : NO_SCOPES, effects);
  return found === NO_SLOTS ? scopes : fill(found)(scopes);
}

const apply = (scopes: Scopes, effects: readonly Effect[]): Scopes =>
  effects.reduce((before, effect) => effect(before), scopes);
