import type { Kind } from '../pack/kinds.js';
import { contains, startsWithAnyWord, type Phrase, type Span } from '../pack/phrases.js';
import { is, isHarmless, type Piece } from './pieces.js';
import { isQuestion } from './rest.js';
import { cuesIn, wholeOf, type Scene } from './scene.js';

/** A few words with no shape of their own could be anything: "warm drink", "birthday cake". */
const MAX_WORDS_OF_A_FRAGMENT = 3;

/** "the one about taxes", "the warm one" */
export function isDescription(scene: Scene): boolean {
  return cuesOf(scene, 'describing').length > 0 && !asksOrSearches(scene);
}

/** A message is left to the host because of its shape, or because nothing in it could describe an option. */
export function changesTopic(scene: Scene): boolean {
  if (asksOrSearches(scene)) return true;
  if (cuesOf(scene, 'describing').length > 0) return false;
  const said = scene.pieces.filter((piece) => !isHarmless(piece));
  return isRequest(scene, said) || (cuesOf(scene, 'stating').length === 0 && !isFragment(scene, said));
}

function cuesOf({ text }: Scene, ...kinds: readonly Kind[]): Phrase[] {
  return text.cues.filter(({ kind }) => kinds.includes(kind));
}

function asksOrSearches(scene: Scene): boolean {
  const asking = scene.clauses.filter((clause) => isQuestion(scene, clause));
  if (asking.some((clause) => clause.isQuestion)) return true;

  // Some languages open a question with its cue, and some close it.
  const first = scene.clauses.find(({ pieces }) => !pieces.every(isHarmless));
  const questions = asking.flatMap((clause) =>
    cuesIn(scene, clause, 'question').filter(({ rule }) => clause === first || rule?.closesClause),
  );
  const statements = cuesOf(scene, 'describing', 'stating');
  // "Is a kind of stew" asks nothing.
  const opensAStatement = (cue: Phrase): boolean =>
    statements.some((each) => contains(each, cue) && each.to > cue.to && !startsWithAnyWord(each));
  // "The one with other toppings" searches for nothing.
  const followsAStatement = (cue: Phrase): boolean =>
    statements.some(({ from, to }) => to <= cue.from && from + 1 < cue.from);
  return (
    !questions.every(opensAStatement) || !cuesIn(scene, wholeOf(scene), 'searching').every(followsAStatement)
  );
}

/** "Set a timer" is one, but "set in Paris" is a statement. */
function isRequest(scene: Scene, [first, second]: readonly Piece[]): boolean {
  const isStated = (request: Span): boolean =>
    cuesOf(scene, 'stating').some(
      ({ from, to }) => from <= request.from && (to > request.to || to <= request.from),
    );
  const leadingVerb = first && second && is(first, 'verb') ? [first] : [];
  return ![...cuesOf(scene, 'request'), ...leadingVerb].every(isStated);
}

function isFragment({ text: { tokens } }: Scene, said: readonly Piece[]): boolean {
  const types = said.map(({ from }) => tokens[from]?.type);
  // A word has about two characters where there are no spaces.
  const words = types.reduce((count, type) => count + (type === 'character' ? 0.5 : 1), 0);
  // "2 adults"
  const countsSomething =
    said.length > 1 && types.includes('number') && said.every(({ hits }) => hits.length === 0);
  return words <= MAX_WORDS_OF_A_FRAGMENT && !countsSomething;
}
