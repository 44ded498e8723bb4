import type { CallResult, ModelProfile, ModelUsage } from '@whichone/conversation';
import type { GroundingModel, GroundingRequest } from '@whichone/engine/ports';
import pLimit, { type LimitFunction } from 'p-limit';
import { type Answer, type FailureCause, readAnswer } from './answer.js';
import { CircuitBreaker, type Sign } from './circuit-breaker.js';
import type { ModelSettings } from './model-settings.js';
import { type Prompt, PROMPT_VERSION, promptFor } from './prompt.js';
import { causeOf } from './providers/guarded-fetch.js';
import { MAX_TOKENS, type Provider } from './providers/provider.js';
import { Warmer } from './warmer.js';

type Ending = (Answer | { readonly kind: 'timed_out' }) & Omit<ModelUsage, 'durationMs'>;

/** Long enough to load a large model from disk. */
const WARM_UP_MS = 300_000;

/** A real question, so that the server also caches our instructions and compiles the schema. */
export const WARM_UP: GroundingRequest = {
  text: 'the warm one',
  candidates: ['Summer', 'Winter'].map((label) => ({ id: label, label })),
  clarifier: null,
};

/** More than any server adds to a prompt for its template and the schema. */
const OVERHEAD_TOKENS = 4096;

/** Any other failure, such as a bad answer, shows that the provider is up. */
const SIGNS: Partial<Record<FailureCause, Sign>> = {
  unreachable: 'down',
  server_error: 'down',
  rate_limited: 'down',
  busy: 'nothing',
  aborted: 'nothing',
};

function signOf(ending: Ending): Sign {
  if (ending.kind === 'timed_out') return 'down';
  return ending.kind === 'failed' ? (SIGNS[ending.cause] ?? 'up') : 'up';
}

const failure = (cause: FailureCause): Ending => ({ kind: 'failed', cause });

async function timed(call: () => Promise<Ending>): Promise<CallResult> {
  const began = performance.now();
  return { ...(await call()), durationMs: Math.round(performance.now() - began) };
}

/** A provider behind one deadline, a bound on concurrent calls and a circuit breaker. */
export class GuardedModel implements GroundingModel {
  readonly profile: ModelProfile;
  private readonly limit: LimitFunction;
  private warmer?: Warmer;

  constructor(
    private readonly provider: Provider,
    private readonly settings: ModelSettings,
    private readonly breaker = new CircuitBreaker(),
  ) {
    const { model: name, timeoutMs } = settings;
    this.profile = { provider: settings.provider, name, promptVersion: PROMPT_VERSION, timeoutMs };
    this.limit = pLimit(settings.concurrency);
  }

  choose(request: GroundingRequest, signal: AbortSignal): Promise<CallResult> {
    return timed(async () => {
      const prompt = promptFor(request, this.settings.contextTokens);
      if (!prompt) return failure('prompt_too_large');
      const report = this.breaker.admit();
      if (!report) return failure('circuit_open');

      const ending = await withinDeadline(this.settings.timeoutMs, signal, this.limit, (call) =>
        this.ask(prompt, call),
      );
      report(signOf(ending));
      if (signOf(ending) === 'up') this.warmer?.postpone();
      // The server may have dropped the model early, to make room for another.
      if (ending.kind === 'timed_out' && this.breaker.isOpen) this.warmer?.warmNow();
      return ending;
    });
  }

  /**
   * One call with no turn's deadline. Ollama gives up loading a model when the caller leaves, so a model that
   * loads for longer than the deadline would otherwise never answer.
   */
  warmUp(signal: AbortSignal = new AbortController().signal): Promise<CallResult> {
    return timed(async () => {
      const prompt = promptFor(WARM_UP, this.settings.contextTokens);
      if (!prompt) return failure('prompt_too_large');
      const ending = await withinDeadline(WARM_UP_MS, signal, pLimit(1), (call) => this.ask(prompt, call));
      if (signOf(ending) === 'up') this.breaker.close();
      return ending;
    });
  }

  /** Warms the model in the background, now and whenever it may have gone cold, until the result is called. */
  keepWarm(): () => void {
    const { warmMs } = this.settings;
    if (warmMs > 0) this.warmer ??= new Warmer((signal) => this.warmUp(signal), warmMs);
    return () => {
      this.warmer?.stop();
      this.warmer = undefined;
    };
  }

  private async ask(prompt: Prompt, signal: AbortSignal): Promise<Ending> {
    try {
      const { text, cutShort, inputTokens, outputTokens } = await this.provider(prompt, signal);
      const mostInput = Buffer.byteLength(prompt.system + prompt.user) + OVERHEAD_TOKENS;
      return {
        ...(cutShort ? failure(cutShort) : readAnswer(text, prompt.candidates)),
        // These are stored and summed, and a server may send anything. No token is shorter than a byte.
        ...(isCountUpTo(mostInput, inputTokens) && { inputTokens }),
        ...(isCountUpTo(MAX_TOKENS, outputTokens) && { outputTokens }),
      };
    } catch (error) {
      return failure(causeOf(error));
    }
  }
}

const isCountUpTo = (most: number, value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

/** The wait for a free slot counts towards the deadline. However the call ends, its connection is closed. */
function withinDeadline(
  timeoutMs: number,
  signal: AbortSignal,
  limit: LimitFunction,
  ask: (signal: AbortSignal) => Promise<Ending>,
): Promise<Ending> {
  if (signal.aborted) return Promise.resolve(failure('aborted'));
  return new Promise((resolve) => {
    const call = new AbortController();
    let wasSent = false;
    const end = (ending: Ending): void => {
      resolve(ending);
      clearTimeout(deadline);
      signal.removeEventListener('abort', abort);
      call.abort();
    };
    const abort = (): void => end(failure('aborted'));
    const deadline = setTimeout(() => end(wasSent ? { kind: 'timed_out' } : failure('busy')), timeoutMs);
    signal.addEventListener('abort', abort);

    void limit(async () => {
      wasSent = !call.signal.aborted;
      if (wasSent) end(await ask(call.signal));
    });
  });
}
