import type { CallResult, ModelProfile, ModelUsage } from '@whichone/conversation';
import type { GroundingModel, GroundingRequest } from '@whichone/engine/ports';
import pLimit, { type LimitFunction } from 'p-limit';
import { type Answer, type FailureCause, readAnswer } from './answer.js';
import { CircuitBreaker, type Sign } from './circuit-breaker.js';
import type { ModelSettings } from './model-settings.js';
import { PROMPT_VERSION, promptFor } from './prompt.js';
import { causeOf } from './providers/guarded-fetch.js';
import type { Provider } from './providers/provider.js';

type Ending = (Answer | { readonly kind: 'timed_out' }) & Omit<ModelUsage, 'durationMs'>;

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
    const report = this.breaker.admit();
    const ending = report ? await this.withinDeadline(request, signal) : failure('circuit_open');
    report?.(signOf(ending));
    return { ...ending, durationMs: Math.round(performance.now() - began) };
  }

  private withinDeadline(request: GroundingRequest, signal: AbortSignal): Promise<Ending> {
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
