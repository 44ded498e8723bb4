import { check, type Infer, InvalidRequest, LIMITS, Option, text } from '@whichone/contract';
import { BadFile, readText } from '@whichone/files';
import * as z from 'zod';

export interface LabelledCase {
  readonly text: string;
  readonly candidates: readonly Option[];
  /** The index of the candidate that the text describes, or `null` if choosing any would be a guess. */
  readonly expected: number | null;
}

/** Other keys, such as an id or a source, are the file's own business. */
const Row = z.object({
  options: z
    .array(z.union([text(), Option.partial({ id: true })]))
    .min(1)
    .max(LIMITS.options),
  utterance: text(LIMITS.text),
  expect: z.object({ kind: text(), index: z.int().min(0).optional() }),
});

/**
 * A file of JSON Lines, read whole so that a bad line is found before any call is paid for.
 *
 * @throws BadFile
 */
export async function readCases(file: string): Promise<LabelledCase[]> {
  const lines = (await readText(file)).split('\n').map((line) => line.trim());
  const cases = lines.flatMap((line, index) => {
    try {
      return line ? [caseOf(check(Row, JSON.parse(line)))] : [];
    } catch (error) {
      const namesAField = error instanceof InvalidRequest && error.field !== '';
      throw new BadFile(file, index + 1, namesAField ? error.message : 'each line must be one JSON object');
    }
  });
  if (cases.length === 0) throw new BadFile(file, undefined, 'it holds no cases');
  return cases;
}

function caseOf({ options, utterance, expect: { kind, index } }: Infer<typeof Row>): LabelledCase {
  if ((kind === 'select') !== (index !== undefined)) {
    throw new InvalidRequest(['expect', 'index'], 'must be given if the kind is select, and only then');
  }
  if (index !== undefined && index >= options.length) {
    throw new InvalidRequest(['expect', 'index'], 'is past the last option: it counts from 0');
  }
  return {
    text: utterance,
    candidates: options.map((option, at) => ({
      ...(typeof option === 'string' ? { label: option } : option),
      id: String(at),
    })),
    expected: index ?? null,
  };
}
