import { contains, startsWithAnyWord, type Phrase, type Span } from '../pack/phrases.js';
import { is, isHarmless } from './pieces.js';
import { isQuestion } from './rest.js';
import { cuesIn, wholeOf, type Scene } from './scene.js';

/** A few words with no shape of their own could be anything: "warm drink", "birthday cake". */
const MAX_WORDS_OF_A_FRAGMENT = 3;

/** "the one about taxes", "the warm one" */
export function isDescription(scene: Scene): boolean {
  const describes = scene.text.cues.some(({ kind }) => kind === 'describing');
  return describes && !asksOrSearches(scene);
}

/** A message is left to the host because of its shape, or because nothing in it could describe an option. */
export function changesTopic(scene: Scene): boolean {
  if (asksOrSearches(scene)) return true;
  const { cues, tokens } = scene.text;
  const has = (wanted: string): boolean => cues.some(({ kind }) => kind === wanted);
  if (has('describing')) return false;
  const said = scene.pieces.filter((piece) => !isHarmless(piece));
  const isStated = (span: Span): boolean =>
    cues.some(
      (cue) =>
        cue.kind === 'stating' &&
        cue.from < span.to &&
        (cue.to > span.to || cue.to <= span.from) &&
        cue.from <= span.from,
    );
  const requests = [
    ...cues.filter(({ kind }) => kind === 'request'),
    ...said.slice(0, 1).filter((piece) => said.length > 1 && is(piece, 'verb')),
  ];
  if (requests.some((request) => !isStated(request))) return true;
  if (has('stating')) return false;

  // A word has about two characters where there are no spaces.
  const words = said.reduce((count, { from }) => count + (tokens[from]?.type === 'character' ? 0.5 : 1), 0);
  return (
    words > MAX_WORDS_OF_A_FRAGMENT ||
    (said.length > 1 &&
      said.some(({ from }) => tokens[from]?.type === 'number') &&
      said.every(({ hits }) => hits.length === 0))
  );
}

function asksOrSearches(scene: Scene): boolean {
  const first = scene.clauses.find(({ pieces }) => !pieces.every(isHarmless));
  if (scene.clauses.some((clause) => clause.isQuestion && isQuestion(scene, clause))) return true;
  const statements = scene.text.cues.filter(({ kind }) => kind === 'describing' || kind === 'stating');
  // "Is a kind of stew" asks nothing, and "the one with other toppings" searches for nothing.
  const isOutdone = (cue: Phrase): boolean =>
    statements.some((statement) =>
      cue.kind === 'question'
        ? contains(statement, cue) && statement.to > cue.to && !startsWithAnyWord(statement)
        : statement.to <= cue.from && statement.from + 1 < cue.from,
    );
  // Some languages open a question with its mark, and some close it.
  const questions = scene.clauses
    .filter((clause) => isQuestion(scene, clause))
    .flatMap((clause) =>
      cuesIn(scene, clause, 'question').filter(({ rule }) => clause === first || rule?.closesClause),
    );
  return [...questions, ...cuesIn(scene, wholeOf(scene), 'searching')].some((cue) => !isOutdone(cue));
}
