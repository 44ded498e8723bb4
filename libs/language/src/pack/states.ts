import type { Token } from '../text/tokens.js';
import type { Effect } from './effects.js';
import type { Part } from './parts.js';
import type { Slots } from './pattern.js';

/** A place in a pattern: before `part`, or at the end of `rule`. With only `ways`, it is several places at once. */
export interface State<Rule> {
  readonly id: number;
  readonly part: Part | undefined;
  readonly then: State<Rule> | undefined;
  readonly rule: Rule | undefined;
  ways: readonly State<Rule>[] | undefined;
  moves: Moves<Rule> | undefined;
}

interface Move<Rule, Test> {
  /** What the token must pass. */
  readonly test: Test;
  /** Those on the way to the token. */
  readonly effects: readonly Effect[];
  readonly to: State<Rule>;
}

export interface Moves<Rule> {
  readonly byWord: Map<string, Move<Rule, (token: Token) => boolean>[]>;
  /** A number is a word too, so these include `byAnyWord`. */
  byNumber: Move<Rule, (token: Token) => Slots | undefined>[];
  byAnyWord: Move<Rule, (token: Token) => Slots | undefined>[];
  readonly ends: { readonly rule: Rule; readonly effects: readonly Effect[] }[];
}

export const NO_EFFECTS: readonly Effect[] = [];

/** No pack of ours comes near this. It keeps a run of optional words from doubling the work with each one. */
const MAX_VISITS = 8;

/** The states of a set of patterns. Each is worked out when it is first reached. */
export class States<Rule extends { readonly part: Part }> {
  readonly start: State<Rule>;
  private readonly unions = new Map<string, State<Rule>>();
  private count = 0;

  constructor(rules: readonly Rule[]) {
    const ways = rules.map((rule) => this.state({ part: rule.part, then: this.state({ rule }) }));
    this.start = this.state({ ways });
  }

  movesOf(state: State<Rule>): Moves<Rule> {
    return (state.moves ??= this.findMoves(state));
  }

  private findMoves(start: State<Rule>): Moves<Rule> {
    const moves: Moves<Rule> = { byWord: new Map(), byNumber: [], byAnyWord: [], ends: [] };
    const visits = new Map<State<Rule>, (readonly Effect[])[]>();

    const visit = (state: State<Rule>, effects: readonly Effect[]): void => {
      const earlier = visits.get(state) ?? [];
      if (earlier.includes(effects) || earlier.length === MAX_VISITS) return;
      visits.set(state, [...earlier, effects]);

      const { part, then: to = state, rule } = state;
      if (rule) moves.ends.push({ rule, effects });
      else if (part?.type === 'word')
        moves.byWord.set(part.key, [
          ...(moves.byWord.get(part.key) ?? []),
          { test: part.takes, effects, to },
        ]);
      else if (part?.type === 'token') {
        moves.byNumber.push({ test: part.read, effects, to });
        if (part.hasWildcard) moves.byAnyWord.push({ test: part.read, effects, to });
      } else if (part?.type === 'effect') visit(to, [...effects, part.effect]);
      else for (const way of (state.ways ??= this.waysInto(part, to))) visit(way, effects);
    };
    visit(start, NO_EFFECTS);

    for (const [key, each] of moves.byWord) moves.byWord.set(key, this.merged(each));
    moves.byNumber = this.merged(moves.byNumber);
    moves.byAnyWord = this.merged(moves.byAnyWord);
    return moves;
  }

  private waysInto(part: Part | undefined, then: State<Rule>): State<Rule>[] {
    if (part?.type === 'choice') return part.parts.map((each) => this.state({ part: each, then }));
    const parts = part?.type === 'sequence' ? part.parts : [];
    return [parts.reduceRight((next, each) => this.state({ part: each, then: next }), then)];
  }

  /** Dozens of patterns start with "the". Moves that differ only in where they lead become one. */
  private merged<Test>(moves: readonly Move<Rule, Test>[]): Move<Rule, Test>[] {
    const groups: (Move<Rule, Test> & { ways: State<Rule>[] })[] = [];
    for (const { test, effects, to } of moves) {
      const group = groups.find((each) => each.test === test && areSame(each.effects, effects));
      if (group) group.ways.push(to);
      else groups.push({ test, effects, to, ways: [to] });
    }
    return groups.map(({ test, effects, to, ways }) => ({
      test,
      effects,
      to: ways.length > 1 ? this.unionOf(ways) : to,
    }));
  }

  private unionOf(ways: readonly State<Rule>[]): State<Rule> {
    const key = ways.map(({ id }) => id).join();
    const union = this.unions.get(key) ?? this.state({ ways });
    this.unions.set(key, union);
    return union;
  }

  private state({ part, then, rule, ways }: Partial<State<Rule>>): State<Rule> {
    return { id: this.count++, part, then, rule, ways, moves: undefined };
  }
}

const areSame = (one: readonly Effect[], other: readonly Effect[]): boolean =>
  one.length === other.length && one.every((effect, at) => effect === other[at]);
