import type { Trial } from '@whichone/models';
import type { Command } from 'commander';
import { EXIT, UsageError } from '../exit.js';
import { counted, printLines } from '../terminal.js';

/** Failures that every call would share. */
const BAD_SETTINGS: Partial<Record<string, string>> = {
  unreachable: 'nothing answers at WHICHONE_LLM_URL',
  redirected: 'WHICHONE_LLM_URL answers with a redirect: give the address that it leads to',
  not_found: 'the server answers 404: check WHICHONE_LLM_MODEL, and that WHICHONE_LLM_URL ends in /v1',
  unauthorized: 'the server refuses WHICHONE_LLM_API_KEY',
  bad_request:
    'the server refuses the request: check WHICHONE_LLM_PROVIDER, and that the model takes a JSON schema',
  timed_out: 'the server at WHICHONE_LLM_URL gave no answer in five minutes',
  malformed_response: 'the server at WHICHONE_LLM_URL does not speak the API of WHICHONE_LLM_PROVIDER',
};

const HELP = `
Each line of FILE is one case. Any kind but "select" means that no option is right:
  {"options": ["Lisbon", "Osaka"], "utterance": "the one in Japan", "expect": {"kind": "select", "index": 1}}
  {"options": ["Lisbon", "Osaka"], "utterance": "the one in Peru", "expect": {"kind": "no_select"}}

Variables:
  WHICHONE_LLM_PROVIDER        openai-compatible (the default), openai or anthropic
  WHICHONE_LLM_URL             the server's base URL, ending in /v1
  WHICHONE_LLM_MODEL           the model's name
  WHICHONE_LLM_API_KEY         the server's key, if it needs one
  WHICHONE_LLM_TIMEOUT_MS      the deadline of one call
  WHICHONE_LLM_CONCURRENCY     the most calls in flight
  WHICHONE_LLM_CONTEXT_TOKENS  the server's context, which a prompt is cut down to
  WHICHONE_LLM_REASONING       none, minimal, low, medium or high
  WHICHONE_LLM_WARM_SECONDS    the idle time after which the service warms the model; 0 never does`;

export function addCheckModel(program: Command): void {
  program
    .command('check-model')
    .description('try the model of the WHICHONE_LLM_* variables on labelled cases; exit 1 if it falls short')
    .argument('[file]', 'cases of your own as JSON Lines, or - for standard input; by default, our samples')
    .addHelpText('after', HELP)
    .action(checkModel);
}

async function checkModel(file: string | undefined): Promise<void> {
  const { endingOf, lineOf, modelFromEnvironment, readCases, reportOn, SAMPLES, tryCases } =
    await import('@whichone/models');
  const model = await modelFromEnvironment(process.env);
  if (!model) throw new UsageError('no model is configured: set WHICHONE_LLM_URL and WHICHONE_LLM_MODEL');
  const cases = file === undefined ? SAMPLES : await readCases(file);
  const { name, provider, timeoutMs } = model.profile;
  await printLines(
    `${name} (${provider}), with a deadline of ${timeoutMs} ms`,
    `${counted(cases.length, file === undefined ? 'model-written sample' : 'case')}, after one call that lets the model load`,
    '',
  );

  const badSetting = BAD_SETTINGS[endingOf(await model.warmUp())];
  if (badSetting) throw new UsageError(badSetting);

  const trials: Trial[] = [];
  for await (const trial of tryCases(model, cases)) {
    trials.push(trial);
    await printLines(lineOf(trial));
  }
  const { lines, passed } = reportOn(trials);
  if (!passed) process.exitCode = EXIT.found;
  await printLines('', ...lines);
}
