import type { dayIn } from '@whichone/facts';
import { CONTENT, isCue, type Kind } from '../pack/kinds.js';
import type { Language } from '../pack/language.js';
import { hasWildcard, type Phrase, type Span } from '../pack/phrases.js';
import type { Token } from '../text/tokens.js';
import { hostVerbsIn } from './host-words.js';

/** What a message is read with. */
export interface Background {
  /** The message's own language first. Labels may be in any of them. */
  readonly languages: readonly Language[];
  /** The verbs of the host's capabilities. */
  readonly verbs: readonly string[];
  /** Missing if the user's time zone is not known. */
  readonly dayFromNow?: ((days: number) => ReturnType<typeof dayIn>) | undefined;
}

/** A message, or part of one, with every phrase that its language finds in it. */
export interface Text extends Background {
  readonly source: string;
  readonly language: Language;
  readonly tokens: readonly Token[];
  /** They account for their words, and may overlap. */
  readonly phrases: readonly Phrase[];
  readonly cues: readonly Phrase[];
  /** For each token, whether it is one of the language's little words, which name no option by themselves. */
  readonly isPlain: readonly boolean[];
}

export function textOf(
  source: string,
  tokens: readonly Token[],
  language: Language,
  background: Background,
): Text {
  const { languages, verbs, dayFromNow } = background;
  const found = language.findPhrases(tokens, hostVerbsIn(tokens, language, verbs));
  const isPlain = tokens.map(() => false);
  const [phrases, cues]: [Phrase[], Phrase[]] = [[], []];
  const asVerbs = found.filter(({ kind }) => kind === 'verb');
  for (const phrase of found) {
    const { kind, from, to } = phrase;
    const isACue = isCue(kind);
    (isACue ? cues : phrases).push(phrase);
    const isLittle = isACue ? isLittleCue(phrase) : !isContent(phrase);
    // "Cancel" is a stop, but as a verb it may be what names Cancel my order.
    if (isLittle && !asVerbs.some((verb) => verb.from === from && verb.to === to))
      isPlain.fill(true, from, to);
  }
  return { source, language, tokens, phrases, cues, isPlain, languages, verbs, dayFromNow };
}

function isContent({ kind, slots }: Phrase): boolean {
  return kind === 'position' ? slots.bare === 1 : (CONTENT as readonly Kind[]).includes(kind);
}

function isLittleCue(cue: Phrase): boolean {
  return (cue.kind === 'question' || cue.kind === 'objection') && !hasWildcard(cue);
}

/** The same text with only the tokens that `keeps`. */
export function partOf(text: Text, keeps: (at: number) => boolean): Text {
  const tokens = text.tokens.filter((_, at) => keeps(at));
  return textOf(text.source, tokens, text.language, text);
}

/** The words as the user typed them. */
export function typed({ source, tokens }: Text, { from, to }: Span): string {
  return source.slice(tokens[from]?.from, tokens[to - 1]?.to).trim();
}

/** All that the user typed from a token on, closing quotation marks too. */
export function typedFrom({ source, tokens }: Text, from: number): string {
  const after = tokens[from - 1]?.to ?? 0;
  return source.slice(after).trim();
}

export const endsInEllipsis = ({ source }: Text): boolean => /(?:\.\.\.|…)$/.test(source.trimEnd());
