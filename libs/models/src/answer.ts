export const NEED_MORE_INFO = 'need_more_info';

/** Why a call failed. These are stored in events, so they hold none of the provider's words. */
export type FailureCause =
  | 'unknown_id'
  | 'malformed_answer'
  | 'refusal'
  | 'token_limit'
  | 'malformed_response'
  | 'cut_response'
  | 'oversized_response'
  | 'unauthorized'
  | 'not_found'
  | 'redirected'
  | 'bad_request'
  | 'rate_limited'
  | 'server_error'
  | 'unreachable'
  | 'circuit_open'
  | 'busy'
  | 'aborted';

export type Answer =
  | { readonly kind: 'selected'; readonly index: number }
  | { readonly kind: 'need_more_info' }
  | { readonly kind: 'failed'; readonly cause: FailureCause };

/** The model knows a candidate only by its alias, so the host's ids never reach a provider. */
export const aliasOf = (index: number): string => `c${index + 1}`;

export const choicesAmong = (candidates: number): string[] => [
  ...Array.from({ length: candidates }, (_, index) => aliasOf(index)),
  NEED_MORE_INFO,
];

/** Reads what a model wrote. Only `{"choice": …}` counts: a choice found inside prose would be a guess. */
export function readAnswer(raw: string, candidates: number): Answer {
  const choice = choiceIn(raw);
  if (typeof choice !== 'string') return { kind: 'failed', cause: 'malformed_answer' };
  if (choice === NEED_MORE_INFO) return { kind: 'need_more_info' };
  const index = choicesAmong(candidates).indexOf(choice);
  return index < 0 ? { kind: 'failed', cause: 'unknown_id' } : { kind: 'selected', index };
}

function choiceIn(raw: string): unknown {
  try {
    return (JSON.parse(raw) as { choice?: unknown } | null)?.choice;
  } catch {
    return undefined;
  }
}
