import type { CallScript } from '@whichone/contract';
import type { CallResult } from '@whichone/conversation';
import type { GroundingModel, GroundingRequest } from '@whichone/engine';
import { readAnswer } from '@whichone/models';

const A_YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** Ends the call that it was handed for. */
export type Respond = (script: CallScript) => void;

/** A model that says what the scenario tells it to, and takes no time over it. */
export class ScriptedModel implements GroundingModel {
  /** No `wait` runs into the deadline: a scenario says `timeout` or `abandoned` when it means that. */
  readonly profile = { provider: 'scripted', name: 'scripted', promptVersion: 0, timeoutMs: A_YEAR_MS };
  private onCall?: (respond: Respond) => void;

  /** Resolves if the model is called before the next time that this is asked. */
  nextCall(): Promise<Respond> {
    return new Promise((resolve) => (this.onCall = resolve));
  }

  choose({ candidates }: GroundingRequest, signal: AbortSignal): Promise<CallResult> {
    return new Promise((resolve) => {
      const respond: Respond = (script) => resolve(resultOf(script, candidates.length));
      signal.addEventListener('abort', () => respond('error'));
      this.onCall?.(respond);
    });
  }
}

function resultOf(script: CallScript, candidates: number): CallResult {
  const durationMs = 0;
  switch (script) {
    case 'need_more_info':
    case 'not_a_choice':
      return { kind: script, durationMs };
    case 'timeout':
      return { kind: 'timed_out', durationMs };
    case 'error':
      return { kind: 'failed', cause: 'server_error', durationMs };
    case 'superseded':
      return { kind: 'superseded', by: 'message' };
    case 'stopped':
      return { kind: 'superseded', by: 'stop' };
    case 'abandoned':
      return { kind: 'abandoned', overtaken: false };
    default: {
      const raw = typeof script === 'number' ? JSON.stringify({ choice: `c${script}` }) : script.raw;
      return { ...readAnswer(raw, candidates), durationMs };
    }
  }
}
