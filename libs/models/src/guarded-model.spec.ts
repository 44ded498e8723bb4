import { CircuitBreaker } from './circuit-breaker.js';
import { GuardedModel } from './guarded-model.js';

const TIMEOUT_MS = 2000;
const request = { text: 'the blue one', clarifier: null, candidates: [{ id: 'a', label: 'Navy' }] };

const answers = (text: string) => async () => ({ text });
const hangs = (_, signal: AbortSignal) =>
  new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

function guarded(concurrency = 16) {
  const provider = jest.fn();
  const settings = {
    provider: 'openai',
    url: '',
    model: 'm',
    apiKey: '',
    timeoutMs: TIMEOUT_MS,
    concurrency,
  } as const;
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
  return { provider, start, call, calls };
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
    const { provider, start } = guarded(2);
    provider.mockImplementation(takes(100));
    const results = Promise.all([start(), start(), start()]);
    await jest.advanceTimersByTimeAsync(99);
    expect(provider).toHaveBeenCalledTimes(2);

    await jest.advanceTimersByTimeAsync(200);
    expect(await results).toEqual(['selected', 'selected', 'selected']);
  });

  it('does not hide a provider that goes down while calls are waiting', async () => {
    const { provider, start } = guarded(1);
    provider.mockImplementationOnce(takes(100)).mockImplementation(hangs);
    const results = [];
    for (let call = 0; call < 100; call++) {
      results.push(start());
      await jest.advanceTimersByTimeAsync(50);
    }

    expect(await results.at(-1)).toBe('circuit_open');
  });

  it('keeps the wait inside the deadline, and does not blame the provider for it', async () => {
    const { provider, start, call } = guarded(6);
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

it('drops token counts that are not counts', async () => {
  const settings = {
    provider: 'openai',
    url: '',
    model: 'm',
    apiKey: '',
    timeoutMs: 1,
    concurrency: 1,
  } as const;
  const provider = jest
    .fn()
    .mockResolvedValue({ text: '{"choice":"c1"}', inputTokens: 'words', outputTokens: -1 });
  const result = await new GuardedModel(provider, settings).choose(request, new AbortController().signal);

  expect(result).toEqual({ kind: 'selected', index: 0, durationMs: 0 });
});
