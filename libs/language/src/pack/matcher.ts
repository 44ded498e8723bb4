import type { Token } from '../text/tokens.js';
import { fill, NO_SLOTS, type Effect, type Scopes } from './effects.js';
import type { Part } from './parts.js';
import type { Slots } from './pattern.js';

/**
 * Runs any number of patterns at once, as an automaton: a token costs one look-up for each pattern that is still
 * under way, however many words the patterns have. States are worked out when they are first reached.
 */
export class Matcher<Rule extends { readonly part: Part }> {
  private readonly start: State<Rule>;

  constructor(rules: readonly Rule[]) {
    this.start = { ways: rules.map((rule) => ({ part: rule.part, then: { rule } })) };
  }

  /** The keys of the words that a match can start with. */
  get firstWords(): string[] {
    return [...movesOf(this.start).byWord.keys()];
  }

  /** Reports each match that starts at `from`, shortest first. */
  match(
    tokens: readonly Token[],
    from: number,
    report: (rule: Rule, to: number, slots: Slots) => void,
  ): void {
    let threads: Thread<Rule>[] = [{ state: this.start, effects: NO_EFFECTS, before: undefined }];
    for (let at = from; threads.length > 0; at++) {
      const token = tokens[at];
      const next: Thread<Rule>[] = [];
      for (const thread of threads) {
        const { byWord, byReading, ends } = movesOf(thread.state);
        for (const { rule, effects } of ends) report(rule, at, slotsOf(thread, effects));
        if (!token || next.length > MAX_THREADS) continue;

        for (const { takes, effects, to } of byWord.get(token.key) ?? NO_MOVES) {
          if (takes(token)) next.push({ state: to, effects, before: thread });
        }
        for (const { read, effects, to } of byReading) {
          const found = read(token);
          if (found) next.push({ state: to, effects, found, before: thread });
        }
      }
      threads = next;
    }
  }
}

/** No pack of ours comes near these. They keep a run of optional words from doubling the work with each one. */
const MAX_THREADS = 1000;
const MAX_VISITS = 8;

const NO_EFFECTS: readonly Effect[] = [];
const NO_MOVES: readonly never[] = [];

/** A place in a pattern: before `part`, or at the end of `rule`. */
interface State<Rule> {
  readonly part?: Part;
  readonly then?: State<Rule>;
  readonly rule?: Rule;
  ways?: readonly State<Rule>[];
  moves?: Moves<Rule>;
}

interface Move<Rule> {
  /** Those on the way to the token. */
  readonly effects: readonly Effect[];
  readonly to: State<Rule>;
}

interface Moves<Rule> {
  readonly byWord: Map<string, (Move<Rule> & { readonly takes: (token: Token) => boolean })[]>;
  readonly byReading: (Move<Rule> & { readonly read: (token: Token) => Slots | undefined })[];
  readonly ends: { readonly rule: Rule; readonly effects: readonly Effect[] }[];
}

/** One way through the tokens so far. Most lead nowhere, so slots are filled only at an end. */
interface Thread<Rule> {
  readonly state: State<Rule>;
  readonly effects: readonly Effect[];
  readonly found?: Slots;
  readonly before: Thread<Rule> | undefined;
}

function movesOf<Rule>(start: State<Rule>): Moves<Rule> {
  return (start.moves ??= findMoves(start));
}

function findMoves<Rule>(start: State<Rule>): Moves<Rule> {
  const moves: Moves<Rule> = { byWord: new Map(), byReading: [], ends: [] };
  const visits = new Map<State<Rule>, (readonly Effect[])[]>();
  const visit = (state: State<Rule>, effects: readonly Effect[]): void => {
    const earlier = visits.get(state) ?? [];
    if (earlier.includes(effects) || earlier.length === MAX_VISITS) return;
    visits.set(state, [...earlier, effects]);

    const { part, then: to = state, rule } = state;
    if (rule) moves.ends.push({ rule, effects });
    else if (part?.type === 'word')
      moves.byWord.set(part.key, [...(moves.byWord.get(part.key) ?? []), { takes: part.takes, effects, to }]);
    else if (part?.type === 'token') moves.byReading.push({ read: part.read, effects, to });
    else if (part?.type === 'effect') visit(to, [...effects, part.effect]);
    else for (const way of (state.ways ??= waysInto(part, to))) visit(way, effects);
  };
  visit(start, NO_EFFECTS);
  return moves;
}

function waysInto<Rule>(part: Part | undefined, then: State<Rule>): State<Rule>[] {
  if (part?.type === 'choice') return part.parts.map((each) => ({ part: each, then }));
  const parts = part?.type === 'sequence' ? part.parts : [];
  return [parts.reduceRight<State<Rule>>((next, each) => ({ part: each, then: next }), then)];
}

function slotsOf<Rule>(thread: Thread<Rule>, last: readonly Effect[]): Slots {
  return apply(scopesOf(thread), last)[0];
}

const NO_SCOPES: Scopes = [NO_SLOTS];

function scopesOf<Rule>({ before, effects, found }: Thread<Rule>): Scopes {
  const scopes = apply(before ? scopesOf(before) : NO_SCOPES, effects);
  return found && found !== NO_SLOTS ? fill(found)(scopes) : scopes;
}

const apply = (scopes: Scopes, effects: readonly Effect[]): Scopes =>
  effects.reduce((before, effect) => effect(before), scopes);
