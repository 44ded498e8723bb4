import { isPause, type Token } from '../text/tokens.js';
import type { Rule } from './grammar.js';
import { AGREEMENTS, COURTESIES, type Kind } from './kinds.js';
import { Matcher } from './matcher.js';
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
  const [atAnOpening, elsewhere] = [
    new Matcher(rules),
    new Matcher(rules.filter(({ opensClause }) => !opensClause)),
  ];
  return (tokens, given = []) => {
    const phrases: (Phrase & { rule: Rule })[] = [];
    const opens = [true];
    tokens.forEach((token, from) => {
      if (isPause(token)) {
        opens[from + 1] = true;
        return;
      }
      const isOpen = opens[from] === true;
      for (const phrase of given) if (isOpen && phrase.from === from) opens[phrase.to] = true;
      (isOpen ? atAnOpening : elsewhere).match(tokens, from, (rule, to, slots) => {
        const { kind } = rule;
        phrases.push({ kind, from, to, slots, rule });
        if (kind === 'and' || kind === 'then' || (isOpen && BEFORE_A_CLAUSE.has(kind))) opens[to] = true;
      });
    });
    return [...given, ...withoutUnclosed(phrases, tokens)];
  };
}

function withoutUnclosed(
  phrases: readonly (Phrase & { rule: Rule })[],
  tokens: readonly Token[],
): readonly Phrase[] {
  if (!phrases.some(({ rule }) => rule.closesClause)) return phrases;
  const beforeCourtesy = new Set<number>();
  const closes = (at: number): boolean => (tokens[at]?.type ?? 'pause') === 'pause' || beforeCourtesy.has(at);
  for (const { kind, from, to } of phrases.toReversed()) {
    if (AFTER_A_CLAUSE.has(kind) && closes(to)) beforeCourtesy.add(from);
  }
  return phrases.filter(({ rule, to }) => !rule.closesClause || closes(to));
}

export const contains = (outer: Span, inner: Span): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;

export const startsWithAnyWord = ({ rule }: Phrase): boolean => rule?.part.startsWithWildcard ?? false;

/** It takes in words that nobody knows, so it says nothing of them. */
export const hasWildcard = ({ rule }: Phrase): boolean => rule?.part.hasWildcard ?? false;
