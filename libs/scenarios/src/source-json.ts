import { formatPath, InvalidRequest } from '@whichone/contract';
import type { FieldPath, SourceDocument } from '@whichone/files';

const NUMBERS_AND_FLAGS = new Set<unknown>([
  ...['pausedTurns', 'softActiveTurns', 'confirmMinutes', 'firstNumber', 'llm', 'answer'],
  ...['confirm', 'handled', 'asks', 'reset', 'multiple', 'earlierLists'],
]);

const ANY_JSON = new Set<unknown>(['payload', 'facts']);

/** The keys of these are the user's own words, which may well be "confirm" or "payload". */
const KEYED_BY_USER = new Set<unknown>(['tags', 'screen', 'onScreen', 'tenants']);

function takesText(path: FieldPath): boolean {
  const fields: FieldPath[number][] = [];
  let isUsers = false;
  for (const part of path) {
    if (!isUsers) fields.push(part);
    isUsers = !isUsers && KEYED_BY_USER.has(part);
  }
  return !fields.some((field) => ANY_JSON.has(field)) && !NUMBERS_AND_FLAGS.has(fields.at(-1));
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
