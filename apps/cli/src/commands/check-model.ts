import type { Trial } from '@whichone/models';
import type { Command } from 'commander';
import { EXIT, UsageError } from '../exit.js';
import { printLines } from '../terminal.js';

/** Failures that every call would share. */
const BAD_SETTINGS: Partial<Record<string, string>> = {
  unreachable: 'nothing answers at WHICHONE_LLM_URL',
  redirected: 'WHICHONE_LLM_URL answers with a redirect: give the address that it leads to',
  not_found: 'the server answers 404: check WHICHONE_LLM_MODEL, and that WHICHONE_LLM_URL ends in /v1',
  unauthorized: 'the server refuses WHICHONE_LLM_API_KEY',
  bad_request:
    'the server refuses the request: check WHICHONE_LLM_PROVIDER, and that the model takes a JSON schema',
  malformed_response: 'the server at WHICHONE_LLM_URL does not speak the API of WHICHONE_LLM_PROVIDER',
};

const ADVICE: Partial<Record<string, string>> = {
  timed_out: 'If the model was still loading, run this again. Otherwise raise WHICHONE_LLM_TIMEOUT_MS.',
  malformed_answer: 'The server does not hold the model to the JSON schema. Turn on its structured output.',
  token_limit: 'The model reasons for too long. Choose one that answers directly.',
  circuit_open: 'After five outages in a row, the remaining calls were not made.',
};

const VARIABLES = `
Variables:
  WHICHONE_LLM_PROVIDER     openai-compatible (the default), openai or anthropic
  WHICHONE_LLM_URL          the server's base URL, ending in /v1
  WHICHONE_LLM_MODEL        the model's name
  WHICHONE_LLM_API_KEY      the server's key, if it needs one
  WHICHONE_LLM_TIMEOUT_MS   the deadline of one call
  WHICHONE_LLM_CONCURRENCY  the most calls in flight`;

export function addCheckModel(program: Command): void {
  program
    .command('check-model')
    .description(
      'try the model of the WHICHONE_LLM_* variables on a few descriptions; exit 1 if it falls short',
    )
    .addHelpText('after', VARIABLES)
    .action(checkModel);
}

async function checkModel(): Promise<void> {
  const { modelFromEnvironment, trySamples } = await import('@whichone/models');
  const model = await modelFromEnvironment(process.env);
  if (!model) throw new UsageError('no model is configured: set WHICHONE_LLM_URL and WHICHONE_LLM_MODEL');
  const { name, provider, timeoutMs } = model.profile;
  await printLines(`${name} (${provider}), with a deadline of ${timeoutMs} ms`, '');

  const trials: Trial[] = [];
  for await (const trial of trySamples(model)) {
    const badSetting = BAD_SETTINGS[trial.answer];
    if (badSetting && trials.length === 0) throw new UsageError(badSetting);
    trials.push(trial);
    await printLines(lineOf(trial));
  }

  const count = (grade: Trial['grade']): number => trials.filter((trial) => trial.grade === grade).length;
  const durations = trials.map(({ durationMs }) => durationMs).sort((a, b) => a - b);
  await printLines(
    '',
    `${count('right')} of ${trials.length} right, ${count('missed')} missed, ${count('wrong')} wrong, ${count('failed')} failed`,
    `median ${durations[durations.length >> 1] ?? 0} ms, slowest ${Math.max(...durations)} ms`,
    ...new Set(trials.flatMap(({ answer }) => ADVICE[answer] ?? [])),
  );
  const describing = trials.filter(({ expected }) => expected).length;
  if (count('wrong') + count('failed') > 0 || count('missed') > describing / 2) process.exitCode = EXIT.found;
}

function lineOf({ grade, text, answer, expected, durationMs }: Trial): string {
  const correction = grade === 'right' ? '' : ` (expected ${expected ?? 'need_more_info'})`;
  return `${grade.padEnd(6)} ${String(durationMs).padStart(5)} ms  "${text}" → ${answer}${correction}`;
}
