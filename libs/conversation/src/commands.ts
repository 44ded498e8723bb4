import type { ModelUsage, Write } from '@whichone/contract';
import type { Languages } from '@whichone/language';
import type { Defaults } from './settings.js';

/** How a call to the model ended. */
export type CallResult =
  | ({ readonly kind: 'selected'; readonly index: number } & ModelUsage)
  | ({ readonly kind: 'need_more_info' } & ModelUsage)
  | ({ readonly kind: 'not_a_choice' } & ModelUsage)
  | ({ readonly kind: 'timed_out' } & ModelUsage)
  /** `cause` comes from a short fixed list ("refusal", "rate_limited"), never from the model's words. */
  | ({ readonly kind: 'failed'; readonly cause: string } & ModelUsage)
  /** The deadline passed with no word from whoever made the call. `overtaken` if the chat has moved on too. */
  | { readonly kind: 'abandoned'; readonly overtaken: boolean }
  | { readonly kind: 'superseded'; readonly by: 'stop' | 'message' | 'change' };

/** The second half of an utterance that went to the model. It emits nothing unless that call is still open. */
export interface SettleCall {
  readonly type: 'settleCall';
  readonly body: { readonly callId: string; readonly result: CallResult };
}

export type Command = Write | SettleCall;

export interface ModelProfile {
  readonly provider: string;
  readonly name: string;
  readonly promptVersion: number;
  readonly timeoutMs: number;
}

/** All that `decide` may know of the world. */
export interface Context {
  /** A UUID. It becomes the `actionId` or `callId`, if the command leads to one. */
  readonly commandId: string;
  /** ISO 8601. */
  readonly at: string;
  /** Since the request arrived. */
  readonly elapsedMs: number;
  /** Those that the session recorded, or the server's for a session that has not started. */
  readonly defaults: Defaults;
  readonly model: ModelProfile | null;
  readonly languages: Languages;
}

/** A well-formed command that does not fit the session, such as feedback on a turn that never was. */
export class InvalidCommand extends Error {
  override readonly name = 'InvalidCommand';

  constructor(
    readonly field: string,
    reason: string,
  ) {
    super(`${field} ${reason}`);
  }
}
