import { isPause, type Token } from '../text/tokens.js';
import type { Rule } from './grammar.js';
import { AGREEMENTS, COURTESIES, type Kind } from './kinds.js';
import { ANY_WORD, byFirstToken, NO_SLOTS, type Progress } from './matcher.js';
import type { Slots } from './pattern.js';

/** The tokens from `from` up to `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Something that a stretch of a text could mean. */
export interface Phrase extends Span {
  readonly kind: Kind;
  readonly slots: Slots;
  /** The pattern that found it, unless the words are the host's. */
  readonly rule?: Rule;
}

/** `given` are phrases that the pack does not know, such as the host's verbs. */
export type PhraseFinder = (tokens: readonly Token[], given?: readonly Phrase[]) => Phrase[];

const BEFORE_A_CLAUSE: ReadonlySet<Kind> = new Set([
  ...COURTESIES,
  ...AGREEMENTS,
  'no',
  'correcting',
  'choosing',
  'verb',
]);
const AFTER_A_CLAUSE: ReadonlySet<Kind> = new Set(COURTESIES);

/** Finds every phrase at every token, overlapping or not. */
export function phraseFinder(rules: readonly Rule[]): PhraseFinder {
  const rulesAt = byFirstToken(rules, ({ matcher }) => matcher);
  return (tokens, given = []) => {
    const phrases: (Phrase & { rule: Rule })[] = [];
    const opens = new Set([0]);
    for (const [from, token] of tokens.entries()) {
      if (isPause(token)) {
        opens.add(from + 1);
        continue;
      }
      for (const phrase of given) if (phrase.from === from && opens.has(from)) opens.add(phrase.to);
      for (const rule of rulesAt(token)) {
        if (rule.opensClause && !opens.has(from)) continue;
        const ends: Progress[] = [];
        rule.matcher.advance(tokens, { at: from, slots: NO_SLOTS }, ends);
        const { kind } = rule;
        const isOpening = kind === 'and' || kind === 'then' || (BEFORE_A_CLAUSE.has(kind) && opens.has(from));
        for (const { at: to, slots } of ends) {
          phrases.push({ kind, from, to, slots, rule });
          if (isOpening) opens.add(to);
        }
      }
    }
    return [...given, ...withoutUnclosed(phrases, tokens)];
  };
}

function withoutUnclosed(phrases: readonly (Phrase & { rule: Rule })[], tokens: readonly Token[]): Phrase[] {
  const beforeCourtesy = new Set<number>();
  const closes = (at: number): boolean => (tokens[at]?.type ?? 'pause') === 'pause' || beforeCourtesy.has(at);
  for (const { kind, from, to } of phrases.toReversed()) {
    if (AFTER_A_CLAUSE.has(kind) && closes(to)) beforeCourtesy.add(from);
  }
  return phrases.filter(({ rule, to }) => !rule.closesClause || closes(to));
}

export const contains = (outer: Span, inner: Span): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;

export const startsWithAnyWord = ({ rule }: Phrase): boolean => rule?.matcher.firsts.has(ANY_WORD) ?? false;
