import type { CallResult, ModelProfile, ModelUsage } from '@whichone/conversation';
import pLimit, { type LimitFunction } from 'p-limit';
import { type Answer, type FailureCause, readAnswer } from './answer.js';
import { CircuitBreaker } from './circuit-breaker.js';
import type { GroundingModel, GroundingRequest } from './grounding-model.js';
import type { ModelSettings } from './model-settings.js';
import { PROMPT_VERSION, promptFor } from './prompt.js';
import { causeOf } from './providers/guarded-fetch.js';
import type { Provider } from './providers/provider.js';

type Ending = (Answer | { readonly kind: 'timed_out' }) & Omit<ModelUsage, 'durationMs'>;

/** A bad answer is not among these: it shows that the provider is up. */
const OUTAGES = new Set<FailureCause>(['unreachable', 'server_error', 'rate_limited']);

const failure = (cause: FailureCause): Ending => ({ kind: 'failed', cause });

/** A provider behind one deadline, a bound on concurrent calls and a circuit breaker. */
export class GuardedModel implements GroundingModel {
  readonly profile: ModelProfile;
  private readonly limit: LimitFunction;

  constructor(
    private readonly provider: Provider,
    settings: ModelSettings,
    private readonly breaker = new CircuitBreaker(),
  ) {
    const { model: name, timeoutMs } = settings;
    this.profile = { provider: settings.provider, name, promptVersion: PROMPT_VERSION, timeoutMs };
    this.limit = pLimit(settings.concurrency);
  }

  async choose(request: GroundingRequest, signal: AbortSignal): Promise<CallResult> {
    const began = performance.now();
    const ending = signal.aborted ? failure('aborted') : await this.throughBreaker(request, signal);
    return { ...ending, durationMs: Math.round(performance.now() - began) };
  }

  private async throughBreaker(request: GroundingRequest, signal: AbortSignal): Promise<Ending> {
    if (!this.breaker.admits()) return failure('circuit_open');
    const mustQueue = this.limit.activeCount >= this.limit.concurrency;
    const ending = await this.withinDeadline(request, signal);

    if (ending.kind === 'timed_out') {
      // Time spent in our own queue says nothing of the provider.
      if (!mustQueue) this.breaker.failed();
    } else if (ending.kind === 'failed' && OUTAGES.has(ending.cause)) this.breaker.failed();
    else if (ending.kind !== 'failed' || !['busy', 'aborted'].includes(ending.cause))
      this.breaker.succeeded();
    return ending;
  }

  private withinDeadline(request: GroundingRequest, signal: AbortSignal): Promise<Ending> {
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
      const deadline = setTimeout(
        () => end(wasSent ? { kind: 'timed_out' } : failure('busy')),
        this.profile.timeoutMs,
      );
      signal.addEventListener('abort', abort);

      void this.limit(async () => {
        wasSent = !call.signal.aborted;
        if (wasSent) end(await this.ask(request, call.signal));
      });
    });
  }

  private async ask(request: GroundingRequest, signal: AbortSignal): Promise<Ending> {
    try {
      const { text, cutShort, inputTokens, outputTokens } = await this.provider(promptFor(request), signal);
      return {
        ...(cutShort ? failure(cutShort) : readAnswer(text, request.candidates.length)),
        // These are stored, and a server may send anything in their place.
        ...(isCount(inputTokens) && { inputTokens }),
        ...(isCount(outputTokens) && { outputTokens }),
      };
    } catch (error) {
      return failure(causeOf(error));
    }
  }
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
