import type { CallResult } from '@whichone/conversation';
import type { GroundingModel } from '@whichone/engine/ports';
import type { LabelledCase } from './labelled-case.js';

/** `wrong` acts on the wrong thing, `unsure` made no pick where one was right, and `failed` gave no answer. */
export type Grade = 'right' | 'wrong' | 'unsure' | 'failed';

export interface Trial extends LabelledCase {
  readonly result: CallResult;
  readonly grade: Grade;
}

/** Asks the model about each case in turn, exactly as a session would. */
export async function* tryCases(
  model: GroundingModel,
  cases: readonly LabelledCase[],
): AsyncGenerator<Trial, void> {
  const { signal } = new AbortController();
  for (const labelled of cases) {
    const { text, candidates, expected } = labelled;
    const result = await model.choose({ text, candidates, clarifier: null }, signal);
    yield { ...labelled, result, grade: gradeOf(result, expected) };
  }
}

function gradeOf(result: CallResult, expected: number | null): Grade {
  switch (result.kind) {
    case 'selected':
      return result.index === expected ? 'right' : 'wrong';
    case 'need_more_info':
    case 'not_a_choice':
      return expected === null ? 'right' : 'unsure';
    default:
      return 'failed';
  }
}
