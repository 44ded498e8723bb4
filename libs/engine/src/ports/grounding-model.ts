import type { Option } from '@whichone/contract';
import type { CallResult, ModelProfile } from '@whichone/conversation';

export interface GroundingRequest {
  /** What the user said. */
  readonly text: string;
  /** In displayed order. */
  readonly candidates: readonly Option[];
  /** Our question, if `text` answers one. */
  readonly clarifier: string | null;
}

export interface GroundingModel {
  readonly profile: ModelProfile;

  /** Never throws. It resolves within `profile.timeoutMs`, and at once when `signal` aborts. */
  choose(request: GroundingRequest, signal: AbortSignal): Promise<CallResult>;
}
