import type { CallResult } from '@whichone/conversation';
import type { GroundingModel } from '@whichone/engine/ports';
import { type Sample, SAMPLES } from './samples.js';

export interface Trial extends Sample {
  /** `missed` costs the user a question, `wrong` acts on the wrong thing, and `failed` gave no answer. */
  readonly grade: 'right' | 'missed' | 'wrong' | 'failed';
  /** The chosen label, `need_more_info`, `timed_out` or the cause of a failure. */
  readonly answer: string;
  readonly durationMs: number;
}

/** Asks the model about each of our samples in turn, exactly as a session would. */
export async function* trySamples(model: GroundingModel): AsyncGenerator<Trial, void> {
  const { signal } = new AbortController();
  for (const sample of SAMPLES) {
    const candidates = sample.labels.map((label) => ({ id: label, label }));
    const result = await model.choose({ text: sample.text, candidates, clarifier: null }, signal);
    yield { ...sample, ...judge(sample, result), durationMs: 'durationMs' in result ? result.durationMs : 0 };
  }
}

function judge({ labels, expected }: Sample, result: CallResult): Pick<Trial, 'grade' | 'answer'> {
  if (result.kind === 'need_more_info') return { grade: expected ? 'missed' : 'right', answer: result.kind };
  if (result.kind !== 'selected')
    return { grade: 'failed', answer: result.kind === 'failed' ? result.cause : result.kind };
  const answer = labels[result.index] ?? '';
  return { grade: answer === expected ? 'right' : 'wrong', answer };
}
