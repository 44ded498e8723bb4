import { CircuitBreaker } from './circuit-breaker.js';
import { GuardedModel } from './guarded-model.js';
import { readModelSettings } from './model-settings.js';

const TIMEOUT_MS = 2000;
const request = { text: 'the blue one', clarifier: null, candidates: [{ id: 'a', label: 'Navy' }] };

const answers = (text: string) => async () => ({ text });
const hangs = (_, signal: AbortSignal) =>
  new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

function guarded(variables = {}) {
  const provider = jest.fn();
  const settings = readModelSettings({
    WHICHONE_LLM_URL: 'http://127.0.0.1/v1',
    WHICHONE_LLM_MODEL: 'm',
    ...variables,
  })!;
  const model = new GuardedModel(provider, settings, new CircuitBreaker(() => Date.now()));
  const start = (signal = new AbortController().signal) =>
    model.choose(request, signal).then((result) => (result.kind === 'failed' ? result.cause : result.kind));
  const call = async (behave) => {
    provider.mockImplementation(behave);
    const result = start();
    await jest.advanceTimersByTimeAsync(behave === hangs ? TIMEOUT_MS : 0);
    return result;
  };
  const calls = async (times: number, behave) => {
    for (let time = 0; time < times; time++) await call(behave);
  };
  return { model, provider, start, call, calls };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

describe('the circuit breaker', () => {
  it('opens after five outages in a row, so that turns stop waiting', async () => {
    const { provider, call, calls } = guarded();
    await calls(5, hangs);

    expect(await call(answers('{"choice":"c1"}'))).toBe('circuit_open');
    expect(provider).toHaveBeenCalledTimes(5);
  });

  it('takes a bad answer as a sign of life', async () => {
    const { call, calls } = guarded();
    await calls(4, hangs);
    await calls(10, answers('Sure!'));
    await calls(4, hangs);

    expect(await call(answers('{"choice":"c1"}'))).toBe('selected');
  });

  it('learns nothing from aborted calls', async () => {
    const { provider, start, call, calls } = guarded();
    await calls(4, hangs);
    for (let time = 0; time < 10; time++) {
      const stop = new AbortController();
      const result = start(stop.signal);
      stop.abort();
      expect(await result).toBe('aborted');
    }
    provider.mockClear();

    expect([await call(hangs), await call(hangs)]).toEqual(['timed_out', 'circuit_open']);
  });

  it('lets one probe through, which nobody else waits for, and closes when one succeeds', async () => {
    const { start, call, calls } = guarded();
    await calls(5, hangs);
    await jest.advanceTimersByTimeAsync(5000);
    const probe = start();
    expect(await start()).toBe('circuit_open');
    await jest.advanceTimersByTimeAsync(TIMEOUT_MS);
    expect([await probe, await start()]).toEqual(['timed_out', 'circuit_open']);

    await jest.advanceTimersByTimeAsync(5000);
    expect(await call(answers('{"choice":"c1"}'))).toBe('selected');
    expect(await call(answers('{"choice":"c1"}'))).toBe('selected');
  });
});

describe('the bound on concurrent calls', () => {
  const takes = (ms: number) => () =>
    new Promise((resolve) => setTimeout(resolve, ms, { text: '{"choice":"c1"}' }));

  it('makes the others wait their turn', async () => {
    const { provider, start } = guarded({ WHICHONE_LLM_CONCURRENCY: '2' });
    provider.mockImplementation(takes(100));
    const results = Promise.all([start(), start(), start()]);
    await jest.advanceTimersByTimeAsync(99);
    expect(provider).toHaveBeenCalledTimes(2);

    await jest.advanceTimersByTimeAsync(200);
    expect(await results).toEqual(['selected', 'selected', 'selected']);
  });

  it('does not hide a provider that goes down while calls are waiting', async () => {
    const { provider, start } = guarded({ WHICHONE_LLM_CONCURRENCY: '1' });
    provider.mockImplementationOnce(takes(100)).mockImplementation(hangs);
    const results = [];
    for (let call = 0; call < 100; call++) {
      results.push(start());
      await jest.advanceTimersByTimeAsync(50);
    }

    expect(await results.at(-1)).toBe('circuit_open');
  });

  it('keeps the wait inside the deadline, and does not blame the provider for it', async () => {
    const { provider, start, call } = guarded({ WHICHONE_LLM_CONCURRENCY: '6' });
    provider.mockImplementation(takes(1500));
    const results = Promise.all(Array.from({ length: 18 }, () => start()));
    await jest.advanceTimersByTimeAsync(TIMEOUT_MS);

    expect(await results).toEqual(
      ['selected', 'timed_out', 'busy'].flatMap((result) => Array(6).fill(result)),
    );
    await jest.advanceTimersByTimeAsync(1000);
    expect(provider).toHaveBeenCalledTimes(12);
    expect(await call(answers('{"choice":"c1"}'))).toBe('selected');
  });
});

describe('a server that loads a model as Ollama does', () => {
  const MINUTE = 60_000;

  /** Loading takes 3 s, and is given up if the caller leaves. Five idle minutes unload the model. */
  function ollama(variables = {}) {
    const all = guarded(variables);
    let loadedUntil = -1;
    all.provider.mockImplementation(async (_, signal: AbortSignal) => {
      if (Date.now() > loadedUntil) {
        await Promise.race([new Promise((resolve) => setTimeout(resolve, 3000)), hangs(_, signal)]);
      }
      loadedUntil = Date.now() + 5 * MINUTE;
      return { text: '{"choice":"c1"}' };
    });
    const turnAfter = async (ms: number) => {
      await jest.advanceTimersByTimeAsync(ms);
      const result = all.start();
      await jest.advanceTimersByTimeAsync(TIMEOUT_MS);
      return result;
    };
    return { ...all, turnAfter, evict: () => (loadedUntil = -1) };
  }

  it('never answers if warming is turned off', async () => {
    const { model, provider, turnAfter } = ollama({ WHICHONE_LLM_WARM_SECONDS: '0' });
    model.keepWarm();

    expect([await turnAfter(MINUTE), await turnAfter(MINUTE)]).toEqual(['timed_out', 'timed_out']);
    expect(provider).toHaveBeenCalledTimes(2);
  });

  it('answers the first turn, and one after an idle hour', async () => {
    const { model, turnAfter } = ollama();
    model.keepWarm();

    expect([await turnAfter(3000), await turnAfter(60 * MINUTE)]).toEqual(['selected', 'selected']);
  });

  it('is not warmed again while turns keep it loaded', async () => {
    const { model, provider, turnAfter } = ollama();
    model.keepWarm();
    for (let turn = 0; turn < 10; turn++) await turnAfter(3 * MINUTE);

    expect(provider).toHaveBeenCalledTimes(11);
  });

  it('is warmed as soon as time-outs open the breaker, which the warm-up closes', async () => {
    const { model, turnAfter, evict } = ollama();
    model.keepWarm();
    await turnAfter(3000);
    evict();
    for (let turn = 0; turn < 5; turn++) expect(await turnAfter(0)).toBe('timed_out');

    expect(await turnAfter(3000)).toBe('selected');
  });

  it('is left alone once warming stops', async () => {
    const { model, provider } = ollama();
    model.keepWarm()();
    await jest.advanceTimersByTimeAsync(60 * MINUTE);

    expect(provider.mock.calls.map(([, signal]) => signal.aborted)).not.toContain(false);
    expect(jest.getTimerCount()).toBe(0);
  });
});

it('makes no call for a prompt that cannot fit, and does not blame the provider', async () => {
  const { model, provider, call } = guarded();
  for (let time = 0; time < 6; time++) {
    const result = await model.choose(
      { ...request, text: 'blue '.repeat(5000) },
      new AbortController().signal,
    );
    expect(result).toMatchObject({ kind: 'failed', cause: 'prompt_too_large' });
  }

  expect(provider).not.toHaveBeenCalled();
  expect(await call(answers('{"choice":"c1"}'))).toBe('selected');
});

it.each([
  ['words', -1],
  [1.5, null],
  [9e15, 2049],
  [1_000_000, 1_000_000],
])('believes no count of %j tokens in and %j out', async (inputTokens, outputTokens) => {
  const { model, provider } = guarded();
  provider.mockResolvedValue({ text: '{"choice":"c1"}', inputTokens, outputTokens });

  expect(await model.choose(request, new AbortController().signal)).toEqual({
    kind: 'selected',
    index: 0,
    durationMs: 0,
  });
});
