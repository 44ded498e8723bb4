import { optionsIn } from '../labels/find-labels.js';
import type { Clause } from '../reading/clauses.js';
import { is, isCourtesy, isHarmless, type Piece } from '../reading/pieces.js';
import type { Scene } from '../reading/scene.js';
import { verbOf, type Verb } from '../reading/verbs.js';
import type { Fit } from './fit.js';
import { resolve } from './resolve.js';
import { isBareNumber, isNoun, termsIn } from './terms.js';

/** A clause that names options, and whose every word is accounted for. */
export interface Naming {
  readonly kind: 'naming';
  readonly clause: Clause;
  readonly terms: readonly Piece[];
  readonly fit: Fit;
  /** "not red" refuses from the front, and "red? no way" in some languages from behind. */
  readonly refusal?: 'before' | 'after' | undefined;
  readonly verb?: Verb | undefined;
  /** It is put as a choice: "I'll take the Ibis", "Ibis sounds good". */
  readonly isFramed: boolean;
}

/** What one clause does. */
export type Stance =
  | Naming
  | {
      /**
       * - `harmless`: courtesy or agreement
       * - `denial`: "no", "wrong one"
       * - `lead`, `tail`: half of a way of choosing, cut off by a pause: "I'll take, uh, the Ibis"
       * - `other`: it has words that are not accounted for
       */
      readonly kind: 'harmless' | 'denial' | 'lead' | 'tail' | 'other';
      readonly clause: Clause;
      readonly verb?: Verb;
    };

export const isNaming = (stance: Stance): stance is Naming => stance.kind === 'naming';

export function stanceOf(scene: Scene, clause: Clause): Stance {
  const { pieces } = clause;
  const terms = termsIn(pieces);
  const isPreface =
    clause === scene.clauses[0] &&
    scene.clauses.some(({ pieces: own }) => own !== pieces && termsIn(own).length > 0);
  // In "no, the second one", "no" is not the option of that name.
  const isAnswer = terms.length === 0 || (isPreface && terms.every((term) => is(term, 'yes', 'no')));
  if (!isAnswer) return namingIn(scene, clause, terms) ?? { kind: 'other', clause };

  const only = (...kinds: Parameters<typeof is>[1][]): boolean =>
    pieces.every((piece) => isHarmless(piece) || is(piece, ...kinds));
  if (only()) return { kind: 'harmless', clause };
  if (only('no', 'wrong')) return { kind: 'denial', clause };
  if (only('choosing', 'article')) return { kind: 'lead', clause };
  // "The second one, book it", on a list for booking
  const [verb, another] = pieces.filter((piece) => is(piece, 'verb')).map((piece) => verbOf(scene, piece));
  const isOwn = verb && !another && scene.list.verbs?.includes(verb.name) && clause !== scene.clauses[0];
  if (isOwn && only('verb', 'it', 'choosing', 'chosen')) return { kind: 'tail', clause, verb };
  return { kind: only('chosen') ? 'tail' : 'other', clause };
}

function namingIn(scene: Scene, clause: Clause, terms: readonly Piece[]): Naming | undefined {
  const others = clause.pieces.filter((piece) => !terms.includes(piece));
  const roles = others.map((piece) =>
    isPraise(scene, piece, terms) ? undefined : roleOf(piece, clause.pieces, terms),
  );
  const having = (role: Role): Piece[] => others.filter((_, at) => roles[at] === role);
  const [verbPiece, secondVerb] = having('verb');
  const refusals = [...having('refusing'), ...having('refused')];
  if (roles.includes(undefined) || secondVerb || refusals.length > 1) return undefined;

  const fit = resolve(scene, {
    terms,
    others: others.filter((_, at) => roles[at] === 'glue' || roles[at] === 'verb'),
  });
  if (!fit) return undefined;
  // The "delete" of "delete account" is part of Delete my account.
  const isOwnVerb =
    verbPiece &&
    fit.via === 'label' &&
    fit.indices.every((index) => optionsIn(verbPiece.hits, 'words').includes(index));
  const refusal = roles.includes('refusing') ? 'before' : 'after';
  return {
    kind: 'naming',
    clause,
    terms,
    fit,
    refusal: refusals.length > 0 ? refusal : undefined,
    verb: verbPiece && !isOwnVerb ? verbOf(scene, verbPiece) : undefined,
    isFramed:
      roles.includes('frame') || verbPiece !== undefined || others.some((piece) => is(piece, 'please')),
  };
}

/** "Great delivery" says what it was like. */
function isPraise({ text }: Scene, { to }: Piece, terms: readonly Piece[]): boolean {
  return (
    terms.some((term) => term.from === to && term.hits.length > 0) &&
    text.cues.some((cue) => cue.kind === 'praising' && cue.to === to)
  );
}

type Role = 'glue' | 'verb' | 'frame' | 'refusing' | 'refused' | 'courtesy';

/** What a piece does beside `terms`, where it stands. Nothing if it cannot stand there. */
function roleOf(piece: Piece, pieces: readonly Piece[], terms: readonly Piece[]): Role | undefined {
  const isBefore = terms.every(({ from }) => piece.to <= from);
  const isAfter = terms.every(({ to }) => piece.from >= to);
  const [previous, next] = [
    pieces.find(({ to }) => to === piece.from),
    pieces.find(({ from }) => from === piece.to),
  ];

  if (isBefore && is(piece, 'refusing')) return 'refusing';
  if (isAfter && is(piece, 'refused')) return 'refused';
  // "Book the first book"
  const isInName = !isBefore || is(previous, 'article', 'indefinite');
  if (isNoun(piece) && (isInName || !is(piece, 'verb', 'choosing')))
    return is(piece, 'noun', 'thing') || standsBeside(piece, terms) ? 'glue' : undefined;
  const isHosts = piece.phrases.some(({ kind, rule }) => kind === 'verb' && !rule);
  if (isBefore && is(piece, 'choosing') && !isHosts) return 'frame';
  if (isAfter && is(piece, 'chosen') && !isHosts) return 'frame';
  // "Ibis cancel" takes it back.
  if (is(piece, 'verb'))
    return isBefore || (isAfter && !is(piece, 'stop', 'stopChoosing')) ? 'verb' : undefined;
  if (is(piece, 'article') || isCourtesy(piece)) return is(piece, 'article') ? 'glue' : 'courtesy';

  // "A second one" is another one, and "for 2" is no position.
  const places = terms.filter((term) => is(term, 'position') && !is(term, 'fact'));
  if (is(piece, 'indefinite'))
    return terms.some((term) => is(term, 'position') && !isBareNumber(term)) ||
      (next && places.includes(next))
      ? undefined
      : 'glue';
  // "Thanks for the delivery" links nothing.
  const followsCourtesy =
    previous !== undefined && !terms.includes(previous) && isHarmless(previous) && !isNoun(previous);
  if (is(piece, 'linking')) return !followsCourtesy && linksTerms(piece, terms, next) ? 'glue' : undefined;
  // "The right one" is no agreement.
  const isOutside = isBefore
    ? !is(previous, 'article', 'indefinite')
    : isAfter && !pieces.some((other) => other.from >= piece.to && isNoun(other));
  return isHarmless(piece) && isOutside ? 'courtesy' : undefined;
}

/** A word of the prompt is taken for the list's noun only where a noun would stand. */
function standsBeside(piece: Piece, terms: readonly Piece[]): boolean {
  return (
    piece.nouns.some(({ isGiven }) => isGiven) ||
    terms.some(({ from, to }) => from === piece.to || to === piece.from)
  );
}

/** "the one with the pool" */
function linksTerms(piece: Piece, terms: readonly Piece[], next: Piece | undefined): boolean {
  if (next && terms.includes(next) && isBareNumber(next) && next.hits.length === 0) return false;
  const described = terms.filter(
    (term) => !is(term, 'position') || isBareNumber(term) || term.hits.length > 0,
  );
  return described.some(({ from, to }) => from >= piece.to || (to === piece.from && next !== undefined));
}
