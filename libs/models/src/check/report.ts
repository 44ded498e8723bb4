import type { CallResult } from '@whichone/conversation';
import type { Grade, Trial } from './trials.js';

/** A model is trusted to act if no more than one in so many of its picks is wrong. */
const PICKS_FOR_ONE_WRONG = 20;

const ADVICE: Partial<Record<string, string>> = {
  timed_out: 'The model is slower than the deadline. Raise WHICHONE_LLM_TIMEOUT_MS, or choose a faster one.',
  malformed_answer: 'The server does not hold the model to the JSON schema. Turn on its structured output.',
  token_limit: 'The model reasons for too long. Lower WHICHONE_LLM_REASONING, or choose one that does not.',
  prompt_too_large: 'Some lists do not fit WHICHONE_LLM_CONTEXT_TOKENS. Raise it, if the server holds more.',
  bad_request:
    "The server refused some calls. Is WHICHONE_LLM_CONTEXT_TOKENS more than the server's context?",
  circuit_open: 'After five outages in a row, further calls were not made.',
};

export interface Report {
  readonly lines: readonly string[];
  readonly passed: boolean;
}

/** The cause of a failure, or else the kind of result. */
export const endingOf = (result: CallResult): string =>
  result.kind === 'failed' ? result.cause : result.kind;

export function lineOf({ grade, text, candidates, expected, result }: Trial): string {
  const labelAt = (index: number): string => candidates[index]?.label ?? '';
  const answer = result.kind === 'selected' ? labelAt(result.index) : endingOf(result);
  const correction =
    grade === 'right' ? '' : ` (expected ${expected === null ? 'no pick' : labelAt(expected)})`;
  const durationMs = 'durationMs' in result ? result.durationMs : 0;
  return `${grade.padEnd(6)} ${String(durationMs).padStart(5)} ms  "${text}" → ${answer}${correction}`;
}

export function reportOn(trials: readonly Trial[]): Report {
  const described = trials.filter(({ expected }) => expected !== null);
  const others = trials.filter(({ expected }) => expected === null);
  const faults = faultsOf(trials, described);
  return {
    lines: [
      tally(trials),
      ...(described.length > 0 ? [`  with a right option: ${tally(described)}`] : []),
      ...(others.length > 0 ? [`  with none: ${tally(others)}`] : []),
      ...costOf(trials),
      '',
      ...(faults.length > 0 ? faults : ['On these cases, this model can be trusted to select.']),
    ],
    passed: faults.length === 0,
  };
}

const count = (trials: readonly Trial[], grade: Grade): number =>
  trials.filter((trial) => trial.grade === grade).length;

function tally(trials: readonly Trial[]): string {
  const rest = (['wrong', 'unsure', 'failed'] as const).map((grade) => `${count(trials, grade)} ${grade}`);
  return [`${count(trials, 'right')} of ${trials.length} right`, ...rest].join(', ');
}

function faultsOf(trials: readonly Trial[], described: readonly Trial[]): string[] {
  const picks = trials.filter(({ result }) => result.kind === 'selected').length;
  const [wrong, failed, unsure] = [count(trials, 'wrong'), count(trials, 'failed'), count(trials, 'unsure')];
  const faults: string[] = [];
  if (wrong * PICKS_FOR_ONE_WRONG > picks) {
    faults.push(
      `This model is wrong too often to be trusted: ${wrong} of its ${picks} picks, where 1 in ${PICKS_FOR_ONE_WRONG} is the most.`,
      'Choose a stronger one, or set policy.modelPicks to "suggest", so that the user confirms each pick.',
    );
  }
  if (unsure > described.length / 2) {
    faults.push(
      `This model is of little use: it made no pick on ${unsure} of ${described.length} descriptions.`,
    );
  }
  if (failed > 0) {
    const advice = new Set(trials.flatMap(({ result }) => ADVICE[endingOf(result)] ?? []));
    faults.push(`${failed} of ${trials.length} calls failed.`, ...advice);
  }
  return faults;
}

/** A failed call is left out, since a refusal is quick and a time-out has no length of its own. */
function costOf(trials: readonly Trial[]): string[] {
  const answers = trials.flatMap(({ grade, result }) =>
    grade !== 'failed' && 'durationMs' in result ? [result] : [],
  );
  if (answers.length === 0) return [];
  const durations = answers.map(({ durationMs }) => durationMs).sort((a, b) => a - b);
  const at = (share: number): string => `${durations[Math.ceil(share * durations.length) - 1] ?? 0} ms`;
  const mean = (tokens: 'inputTokens' | 'outputTokens'): string => {
    const counts = answers.flatMap((answer) => answer[tokens] ?? []);
    return counts.length > 0 ? (counts.reduce((a, b) => a + b) / counts.length).toFixed(0) : 'unknown';
  };
  return [
    `latency: median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`,
    `tokens a call: ${mean('inputTokens')} in, ${mean('outputTokens')} out`,
  ];
}
