// `npm run test:model` runs this. It checks the exchange with a real server, and asks nothing of the model's wit.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { startModelServer } from '../../support/model-server.js';
import { DESCRIPTION, optionsOf, REPORTS } from '../../support/replica.js';
import { BIN, cleanEnv, eventually, type Service, startService } from '../../support/service.js';
import { CONTEXT_TOKENS, type LlamaServer, PATIENCE_MS, startLlamaServer } from './llama-server.js';

jest.setTimeout(PATIENCE_MS);

const ANSWERED = /^GroundingLlm(Selected|NeededMoreInfo|FoundNoChoice)$/;
const SENTENCE = 'A quiet room that looks onto the garden, with breakfast. ';

let llama: LlamaServer;
let service: Service;

const serve = (env = {}) => startService({ env: { ...llama.env, WHICHONE_LLM_WARM_SECONDS: '0', ...env } });
const until = (holds: () => boolean) => eventually(holds, PATIENCE_MS);

beforeAll(async () => {
  llama = await startLlamaServer();
  service = await serve({
    WHICHONE_LLM_CONTEXT_TOKENS: `${CONTEXT_TOKENS}`,
    WHICHONE_LLM_WARM_SECONDS: '86400',
  });
});
afterEach(() => until(() => llama.calls().begun === llama.calls().ended));
afterAll(() => llama.kill());

/** No two lists start alike, so that the server has work to do on each. */
const hotels = (count: number, label = randomUUID().slice(0, 4)) =>
  Array.from({ length: count }, (_, index) => ({
    id: `h${index}`,
    label: `Hotel ${label} ${String.fromCharCode(65 + index)}`,
    description: SENTENCE.repeat(5),
  }));

async function describeAnOption(options: object[], { to = service, id = randomUUID() } = {}) {
  await to.ok('POST', `/v1/sessions/${id}/options`, { options });
  const turn = await to.ok('POST', `/v1/sessions/${id}/utterances`, { text: DESCRIPTION });
  return { ...turn, ending: turn.events.findLast(({ type }) => type.startsWith('GroundingLlm')) };
}

/** Resolves once the server is working on the call. */
async function startCall(id = randomUUID()) {
  const { begun } = llama.calls();
  const turn = describeAnOption(hotels(4), { id });
  await until(() => llama.calls().begun > begun);
  return { turn };
}

it('is warmed before the first turn', async () => {
  await until(() => llama.calls().ended > 0);

  expect(llama.calls()).toEqual({ begun: 1, ended: 1, cancelled: 0 });
});

it('answers within the schema, with its tokens counted', async () => {
  const { ending } = await describeAnOption(optionsOf(REPORTS));

  expect(ending.type).toMatch(ANSWERED);
  expect(ending.data.inputTokens).toBeGreaterThan(200);
  expect(ending.data.outputTokens).toBeGreaterThan(4);
});

it('answers about a long list, which was cut to fit its context', async () => {
  const { ending } = await describeAnOption(hotels(20));

  expect(ending.type).toMatch(ANSWERED);
  expect(ending.data.inputTokens).toBeLessThan(CONTEXT_TOKENS);
});

it('refuses that list if its context is smaller than Whichone was told', async () => {
  expect(await describeAnOption(hotels(20), { to: await serve() })).toMatchObject({
    outcome: { kind: 'ask', reason: 'which_option' },
    ending: { type: 'GroundingLlmFailed', data: { cause: 'bad_request' } },
  });
});

it('is not called about labels that cannot fit', async () => {
  const before = llama.calls();
  const { ending } = await describeAnOption(hotels(20, SENTENCE.repeat(4)));

  expect([ending.data.cause, llama.calls()]).toEqual(['prompt_too_large', before]);
});

it('drops a call that timed out', async () => {
  const { cancelled } = llama.calls();
  const hasty = await serve({ WHICHONE_LLM_TIMEOUT_MS: '200' });

  expect(await describeAnOption(hotels(4), { to: hasty })).toMatchObject({
    outcome: { kind: 'ask', reason: 'which_option' },
    ending: { type: 'GroundingLlmTimedOut' },
  });
  await until(() => llama.calls().cancelled > cancelled);
});

it('drops a call when the user says stop', async () => {
  const [id, { cancelled }] = [randomUUID(), llama.calls()];
  const { turn } = await startCall(id);
  const stop = await service.ok('POST', `/v1/sessions/${id}/utterances`, { text: 'stop' });

  expect(stop.outcome).toMatchObject({ kind: 'stop', scope: 'execution' });
  expect((await turn).outcome).toEqual({ kind: 'superseded' });
  await until(() => llama.calls().cancelled > cancelled);
});

it('costs one clarifier when it dies in the middle of a call, and is used again once it is back', async () => {
  const { turn } = await startCall();
  await llama.kill();
  llama = await startLlamaServer(llama.port);

  expect(await turn).toMatchObject({
    outcome: { kind: 'ask', reason: 'which_option' },
    ending: { type: 'GroundingLlmFailed', data: { cause: 'unreachable' } },
  });
  expect((await describeAnOption(optionsOf(REPORTS))).ending.type).toMatch(ANSWERED);
});

it('can answer not_a_choice, which a small model does only when it is pushed towards "not"', async () => {
  const relay = await startModelServer('llama.cpp');
  relay.onRequest = async ({ body, response }) => {
    const pushed = JSON.stringify({ ...body, logit_bias: [['not', 100]] });
    const answer = await fetch(`${llama.url}/v1/chat/completions`, { method: 'POST', body: pushed });
    response.end(await answer.text());
  };
  const turn = await describeAnOption(optionsOf(REPORTS), { to: await serve(relay.env) }).finally(
    relay.close,
  );

  expect(turn).toMatchObject({
    outcome: { kind: 'pass', reason: 'new_topic' },
    ending: { type: 'GroundingLlmFoundNoChoice' },
  });
});

it(
  'answers every sample of check-model',
  async () => {
    const { stdout } = spawn(process.execPath, [BIN, 'check-model'], { env: { ...cleanEnv, ...llama.env } });
    let report = '';
    for await (const text of stdout.setEncoding('utf8')) {
      report += text;
      process.stderr.write(text);
    }

    expect(report).toMatch(/^\d+ of 120 right, \d+ wrong, \d+ unsure, 0 failed$/m);
  },
  12 * PATIENCE_MS,
);
