import type { FieldPath, SourceDocument } from '@whichone/files';
import { formatPath, InvalidRequest } from '@whichone/requests';

const NUMBERS_AND_FLAGS = new Set<unknown>([
  ...['pausedTurns', 'softActiveTurns', 'llm', 'answer'],
  ...['confirm', 'handled', 'asks', 'reset'],
]);

/** The keys of these are the user's own words, which may well be "confirm" or "payload". */
const KEYED_BY_USER = new Set<unknown>(['tags', 'screen', 'onScreen']);

function takesText(path: FieldPath): boolean {
  const fields = path.filter((_, index) => !KEYED_BY_USER.has(path[index - 1]));
  return !fields.includes('payload') && !NUMBERS_AND_FLAGS.has(fields.at(-1));
}

/**
 * Gives the contents of a config or scenario file to `parse`, with `007` as text wherever text belongs.
 *
 * @throws BadFile with the line of what `parse` refuses
 */
export function parseSource<T>(document: SourceDocument, parse: (json: unknown) => T): T {
  try {
    return parse(document.toJson(takesText));
  } catch (error) {
    if (!(error instanceof InvalidRequest)) throw error;
    throw document.fault(error.path, `${subjectOf(error.path)} ${error.reason}`);
  }
}

/** The line says which scenario and step, so the field is named from there on. */
function subjectOf(path: FieldPath): string {
  if (typeof path[0] !== 'number') return formatPath(path) || 'the file';
  const isInStep = path[1] === 'steps' && path.length > 2;
  return formatPath(path.slice(isInStep ? 3 : 1)) || (isInStep ? 'a step' : 'a scenario');
}
