import { findLabels, type Hit } from '../labels/find-labels.js';
import { indexOf, type LabelIndex } from '../labels/label-index.js';
import type { Listing } from '../message.js';
import type { Kind } from '../pack/kinds.js';
import { contains, hasWildcard, type Phrase, type Span } from '../pack/phrases.js';
import { clausesOf, type Clause } from './clauses.js';
import { hostVerbsIn } from './host-words.js';
import { wordsFrom } from './list-words.js';
import { isUnknown, piecesOf, type ListNoun, type Piece } from './pieces.js';
import type { Text } from './text.js';

/** A message as it reads beside one list. */
export interface Scene {
  readonly text: Text;
  readonly list: Listing;
  readonly index: LabelIndex;
  readonly hits: readonly Hit[];
  readonly pieces: readonly Piece[];
  readonly clauses: readonly Clause[];
}

export const NO_LIST: Listing = { options: [] };

/** `bare` gives the same text beside no list. Its pieces serve for a list that adds nothing to them. */
export function sceneOf(text: Text, list: Listing, bare?: () => Scene): Scene {
  const { tokens, language } = text;
  const index = indexOf(language, list.options);
  const hits = list.options.length > 0 ? findLabels(text, index) : [];
  const nouns = nounsIn(text, list);
  const verbs = list.verbs ? hostVerbsIn(tokens, language, list.verbs) : [];
  const measured = measuredIn(text, index);
  // "The second flight" is a position on any list, unless there is reason to think that it holds no flights.
  const takesAnyThing = list.noun === undefined && !list.hasRivals;
  const isOfTheList = (phrase: Phrase): boolean => [...nouns, ...hits].some((span) => contains(span, phrase));
  const kept = text.phrases.filter(
    (phrase) => phrase.kind !== 'thing' || takesAnyThing || isOfTheList(phrase),
  );

  const added = hits.length + nouns.length + verbs.length + measured.length;
  const same = added === 0 && kept.length === text.phrases.length ? bare?.() : undefined;
  const pieces = same?.pieces ?? piecesOf(tokens, [...verbs, ...kept, ...measured], hits, nouns);
  return { text, list, index, hits, pieces, clauses: same?.clauses ?? clausesOf(pieces, text.cues) };
}

function nounsIn(text: Text, { noun, context = [] }: Listing): ListNoun[] {
  const among = (texts: readonly string[], isGiven: boolean): ListNoun[] =>
    wordsFrom(text, texts).map(({ from, to }) => ({ from, to, isGiven }));
  return [...among(noun === undefined ? [] : [noun], true), ...among(context, false)];
}

const MAX_MEASURE_TOKENS = 4;

/** "4 star" and "fewest stops", where the host has given options a number of that name. */
function measuredIn({ phrases, tokens, language }: Text, { measures }: LabelIndex): Phrase[] {
  if (measures.size === 0) return [];
  return phrases.flatMap(({ kind, from, to, slots }): Phrase[] => {
    const order = (['least', 'most'] as const).find((each) => slots[each] === 'named');
    const amount = kind === 'position' && slots.bare === 1 ? slots.number : undefined;
    if (order === undefined && amount === undefined) return [];
    return Array.from({ length: MAX_MEASURE_TOKENS }, (_, extra) => to + extra + 1).flatMap((end) => {
      const words = tokens.slice(to, end).map(({ key }) => language.stemOf(key));
      const name = end <= tokens.length ? measures.get(words.join('')) : undefined;
      if (name === undefined) return [];
      return {
        kind: 'fact',
        from,
        to: end,
        slots: order ? { ...slots, [order]: name } : { of: name, amount: amount ?? 0 },
      };
    });
  });
}

/** The cues of these kinds within `span`, leaving out those that are only part of a label or of a longer phrase. */
export function cuesIn({ text, pieces }: Scene, span: Span, ...kinds: readonly Kind[]): Phrase[] {
  return text.cues.filter(
    (cue) =>
      kinds.includes(cue.kind) &&
      contains(span, cue) &&
      !pieces.some((piece) => contains(piece, cue) && hides(piece, cue)),
  );
}

/** The "if" of "if you would" is no condition, nor the "what" of What Women Want a question. */
function hides(piece: Piece, cue: Phrase): boolean {
  if (isUnknown(piece)) return false;
  const isLonger = piece.to - piece.from > cue.to - cue.from;
  return isLonger || piece.hits.some(({ as }) => as === 'whole');
}

export const wholeOf = ({ text }: Scene): Span => ({ from: 0, to: text.tokens.length });

/** The pieces that not even a cue knows. */
export function unknownIn({ text }: Scene, pieces: readonly Piece[]): Piece[] {
  return pieces.filter(
    (piece) =>
      isUnknown(piece) &&
      !text.cues.some((cue) => cue.kind !== 'everyday' && !hasWildcard(cue) && contains(cue, piece)),
  );
}
