import { CONNECTIVES } from '../pack/kinds.js';
import { contains, type Phrase, type Span } from '../pack/phrases.js';
import { is, isHarmless, isWholeLabel, spanOf, type Piece } from './pieces.js';

/** The pieces between two pauses or connectives. */
export interface Clause extends Span {
  readonly pieces: readonly Piece[];
  /** The pauses and connectives before it. */
  readonly joint: readonly Piece[];
  /** A question mark ends its sentence. */
  readonly isQuestion: boolean;
}

/** The last clause is empty if the message ends with a joint. */
export function clausesOf(pieces: readonly Piece[], cues: readonly Phrase[]): Clause[] {
  const drafts: { joint: Piece[]; pieces: Piece[] }[] = [{ joint: [], pieces: [] }];
  for (const [at, piece] of pieces.entries()) {
    const current = drafts.at(-1)?.pieces ?? [];
    const said = current.length > 0 ? current : (drafts.at(-2)?.pieces ?? []);
    const isInstead = is(piece, 'instead') && said.some((each) => is(each, 'refusing'));
    const isJoint =
      piece.pause !== undefined || isInstead || (is(piece, ...CONNECTIVES) && !isWholeLabel(piece));
    if (current.length > 0 && (isJoint || startsAnew(current, piece, pieces[at + 1], cues))) {
      drafts.push({ joint: [], pieces: [] });
    }
    drafts.at(-1)?.[isJoint ? 'joint' : 'pieces'].push(piece);
  }

  const opensAQuestion = (at: number): boolean =>
    cues.some(({ kind, from }) => kind === 'question' && from === at);
  let isQuestion = false;
  return drafts.reduceRight<Clause[]>((clauses, { joint, pieces: own }) => {
    const end = pieces.at(-1)?.to ?? 0;
    const { from, to } = own.length > 0 ? spanOf(own) : { from: end, to: end };
    clauses.unshift({ from, to, joint, pieces: own, isQuestion });
    const mark = joint.find(({ pause }) => pause === '.' || pause === '?');
    if (mark) isQuestion = mark.pause === '?';
    // The mark of "the second one, and is there parking?" is the last clause's alone.
    else if (joint.some((piece) => is(piece, 'and', 'then')) && opensAQuestion(from)) isQuestion = false;
    return clauses;
  }, []);
}

/** People leave out the comma in "no the second one" and "tea not coffee". */
function startsAnew(
  before: readonly Piece[],
  piece: Piece,
  next: Piece | undefined,
  cues: readonly Phrase[],
): boolean {
  const last = before.at(-1);
  if (last && is(last, 'no', 'wrong') && !is(last, 'refusing', 'refused')) {
    // "Definitely not" and "never" reach on to "the first one".
    const negates =
      is(last, 'no') &&
      (last.to - last.from > 1 || cues.some((cue) => cue.kind === 'objection' && contains(last, cue)));
    return !negates && is(piece, 'article', 'choosing') && before.slice(0, -1).every(isHarmless);
  }
  if (is(last, 'refused') && !is(last, 'refusing'))
    return !is(piece, 'refused', 'chosen') && !isHarmless(piece);
  const hasPointed = before.some(
    ({ hits, phrases }) => hits.length > 0 || phrases.some(({ kind }) => kind === 'position'),
  );
  return hasPointed && next !== undefined && is(piece, 'refusing') && !is(piece, 'refused');
}

export const joinedBy = ({ joint }: Clause, ...kinds: readonly (typeof CONNECTIVES)[number][]): boolean =>
  joint.some((piece) => is(piece, ...kinds));

export const startsSentence = ({ joint }: Clause): boolean =>
  joint.some(({ pause }) => pause === '.' || pause === '?');

/** A connective with nothing after it leaves the message unfinished, unless it is a filler too: "the first one then". */
export const isDangling = ({ joint }: Clause): boolean => !joint.every(isHarmless);
