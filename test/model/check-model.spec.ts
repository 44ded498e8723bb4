import { execFile } from 'node:child_process';
import { SAMPLES } from '../../libs/models/src/check/samples.js';
import { type ModelRequest, type ModelServer, startModelServer } from '../support/model-server.js';
import { BIN, cleanEnv } from '../support/service.js';

let server: ModelServer;
beforeEach(async () => (server = await startModelServer()));
afterEach(() => server.close());

function checkModel(behave: (request: ModelRequest) => unknown, settings = {}) {
  server.onRequest = behave;
  const env = { ...cleanEnv, ...server.env, WHICHONE_LLM_TIMEOUT_MS: '30000', ...settings };
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) =>
    execFile(process.execPath, [BIN, 'check-model'], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

function knowsTheAnswers({ body, choose }: ModelRequest) {
  const { message, candidates } = JSON.parse(body.messages.at(-1).content);
  const { expected } = SAMPLES.find(({ text }) => text === message)!;
  choose(candidates.find(({ label }) => label === expected)?.id ?? 'need_more_info');
}

it.each<[string, number, string, (request: ModelRequest) => unknown]>([
  ['is always right', 0, '14 of 14 right, 0 missed, 0 wrong, 0 failed', knowsTheAnswers],
  ['guesses', 1, '2 of 14 right, 0 missed, 12 wrong, 0 failed', (r) => r.choose('c1')],
  ['never chooses', 1, '5 of 14 right, 9 missed, 0 wrong, 0 failed', (r) => r.choose('need_more_info')],
  ['writes prose', 1, 'Turn on its structured output', (r) => r.say('Sure!')],
])('a model that %s exits %d', async (_, code, summary, behave) => {
  expect(await checkModel(behave)).toEqual({ code, stdout: expect.stringContaining(summary), stderr: '' });
});

it.each([
  ['no model is configured', { WHICHONE_LLM_URL: '', WHICHONE_LLM_MODEL: '', WHICHONE_LLM_API_KEY: '' }],
  ['WHICHONE_LLM_TIMEOUT_MS must be', { WHICHONE_LLM_TIMEOUT_MS: 'soon' }],
  ['answers 404', { WHICHONE_LLM_PROVIDER: 'anthropic' }],
  ['refuses WHICHONE_LLM_API_KEY', {}],
])('says in one line, without the key, that %s', async (message, settings) => {
  const { code, stdout, stderr } = await checkModel((r) => r.fail(401), {
    WHICHONE_LLM_API_KEY: 'sk-secret',
    ...settings,
  });

  expect([code, stderr]).toEqual([2, expect.stringMatching(new RegExp(`^whichone: .*${message}.*\n$`))]);
  expect(stdout + stderr).not.toContain('sk-secret');
});
