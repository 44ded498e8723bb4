import type { CallResult } from '@whichone/conversation';
import type { GroundingModel, GroundingRequest } from '@whichone/models';

export interface HeldCall {
  readonly request: GroundingRequest;
  readonly signal: AbortSignal;
  answer(result: CallResult): void;
}

/** A model that thinks until the test answers for it. It ignores an abort, so that an answer can come late. */
export class HeldModel implements GroundingModel {
  readonly profile = { provider: 'test', name: 'held', promptVersion: 1, timeoutMs: 2000 };
  readonly calls: HeldCall[] = [];
  private onCall?: (call: HeldCall) => void;

  nextCall(): Promise<HeldCall> {
    return new Promise((resolve) => (this.onCall = resolve));
  }

  choose(request: GroundingRequest, signal: AbortSignal): Promise<CallResult> {
    return new Promise((answer) => {
      const call = { request, signal, answer };
      this.calls.push(call);
      this.onCall?.(call);
    });
  }
}
