import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCases, SAMPLES } from '@whichone/models';
import { type ModelRequest, type ModelServer, startModelServer } from '../support/model-server.js';
import { BIN, cleanEnv, tempFolder } from '../support/service.js';

let server: ModelServer;
beforeEach(async () => (server = await startModelServer()));
afterEach(() => server.close());

function checkModel(behave: (request: ModelRequest) => unknown, settings = {}, ...args: string[]) {
  server.onRequest = behave;
  const env = { ...cleanEnv, ...server.env, WHICHONE_LLM_TIMEOUT_MS: '30000', ...settings };
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) =>
    execFile(process.execPath, [BIN, 'check-model', ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

/** Right about every sample, except that it guesses on the first `guesses` that have no right option. */
function knowsTheAnswers(guesses = 0) {
  return ({ body, choose }: ModelRequest) => {
    const { message } = JSON.parse(body.messages.at(-1).content);
    const { expected } = SAMPLES.find(({ text }) => text === message)!;
    choose(expected === null ? (guesses-- > 0 ? 'c1' : 'not_a_choice') : `c${expected + 1}`);
  };
}

it('has 120 different samples, a third of them with no right option', () => {
  expect(new Set(SAMPLES.map(({ text }) => text)).size).toBe(120);
  expect(SAMPLES.filter(({ expected }) => expected === null)).toHaveLength(40);
  expect(SAMPLES.filter(({ expected }) => expected === -1)).toEqual([]);
});

it.each<[string, number, RegExp, (request: ModelRequest) => unknown]>([
  ['is always right', 0, /120 of 120 right, 0 wrong[^]*50 in, 5 out[^]*can be trusted/, knowsTheAnswers()],
  ['seldom guesses', 0, /with none: 36 of 40 right, 4 wrong/, knowsTheAnswers(4)],
  ['guesses', 1, /wrong too often to be trusted: 5 of its 85 picks[^]*"suggest"/, knowsTheAnswers(5)],
  [
    'never chooses',
    1,
    /40 of 120 right, 0 wrong, 80 unsure[^]*little use/,
    (r) => r.choose('need_more_info'),
  ],
  ['writes prose', 1, /120 of 120 calls failed.\n.*Turn on its structured output/, (r) => r.say('Sure!')],
])('a model that %s exits %d', async (_, code, summary, behave) => {
  expect(await checkModel(behave)).toEqual({ code, stdout: expect.stringMatching(summary), stderr: '' });
});

it.each([
  ['no model is configured', { WHICHONE_LLM_URL: '', WHICHONE_LLM_MODEL: '', WHICHONE_LLM_API_KEY: '' }],
  ['WHICHONE_LLM_TIMEOUT_MS must be', { WHICHONE_LLM_TIMEOUT_MS: 'soon' }],
  ['answers 404', { WHICHONE_LLM_PROVIDER: 'anthropic' }],
  ['refuses WHICHONE_LLM_API_KEY', {}],
])('says in one line, without the key, that %s', async (message, settings) => {
  server.onWarmUp = (r) => r.fail(401);
  const { code, stdout, stderr } = await checkModel(server.onWarmUp, {
    WHICHONE_LLM_API_KEY: 'sk-secret',
    ...settings,
  });

  expect([code, stderr]).toEqual([2, expect.stringMatching(new RegExp(`^whichone: .*${message}.*\n$`))]);
  expect(stdout + stderr).not.toContain('sk-secret');
});

describe('a file of cases', () => {
  const pick = {
    id: 'a',
    options: ['Lisbon', 'Osaka'],
    utterance: 'in Japan',
    expect: { kind: 'select', index: 1 },
  };
  const none = {
    options: [{ label: 'Lima', facts: { stops: 1 } }],
    utterance: 'direct',
    expect: { kind: 'no_select' },
  };
  const line = (row: unknown) => (typeof row === 'string' ? row : JSON.stringify(row));

  function fileOf(content: string | Buffer) {
    const file = join(tempFolder(), 'cases.jsonl');
    writeFileSync(file, content);
    return file;
  }

  it('is tried in place of the samples', async () => {
    const file = fileOf(`${line(pick)}\n${line(none)}\n`);
    const { code, stdout } = await checkModel((r) => r.choose('c1'), {}, file);

    expect(code).toBe(1);
    expect(stdout).toMatch(/wrong +\d+ ms {2}"in Japan" → Lisbon \(expected Osaka\)/);
    expect(stdout).toContain('"direct" → Lima (expected no pick)');
    expect(stdout).toContain('0 of 2 right, 2 wrong, 0 unsure, 0 failed');
    expect(server.requests[1].body.messages[1].content).toContain('"facts":{"stops":1}');
  });

  it('is refused before any call if a line is bad', async () => {
    const file = fileOf(`${line(pick)}\n{"options"`);
    const { code, stderr } = await checkModel((r) => r.choose('c1'), {}, file);

    expect([code, stderr]).toEqual([2, `whichone: ${file}, line 2: each line must be one JSON object\n`]);
    expect([...server.warmUps, ...server.requests]).toEqual([]);
  });

  it('may be saved as UTF-16, with blank lines and Windows line ends', async () => {
    const text = `\r\n${line(pick)}\r\n\r\n${line(none)}`;

    expect(await readCases(fileOf(Buffer.from(`\ufeff${text}`, 'utf16le')))).toMatchObject([
      { text: 'in Japan', candidates: [{ label: 'Lisbon' }, { label: 'Osaka' }], expected: 1 },
      { text: 'direct', expected: null },
    ]);
  });

  it.each([
    ['it holds no cases', ' '],
    ['line 1: each line must be one JSON object', '[]'],
    ['line 1: options must not be empty', { ...pick, options: [] }],
    ['line 1: options[1].label is required', { ...pick, options: ['Lisbon', { id: 'b' }] }],
    ['line 1: utterance is required', { ...pick, utterance: undefined }],
    ['line 1: expect.index is past the last option', { ...pick, expect: { kind: 'select', index: 2 } }],
    ['line 1: expect.index must be given if', { ...pick, expect: { kind: 'select' } }],
    ['line 1: expect.index must be given if', { ...pick, expect: { kind: 'selct', index: 0 } }],
  ])('says that %s', async (message, row) => {
    await expect(readCases(fileOf(line(row)))).rejects.toThrow(message);
  });
});
