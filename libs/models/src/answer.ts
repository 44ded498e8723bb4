export const NEED_MORE_INFO = 'need_more_info';
export const NOT_A_CHOICE = 'not_a_choice';

/** Why a call failed. These are stored in events, so they hold none of the provider's words. */
export type FailureCause =
  | 'unknown_id'
  | 'malformed_answer'
  | 'refusal'
  | 'token_limit'
  | 'prompt_too_large'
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
  | { readonly kind: 'not_a_choice' }
  | { readonly kind: 'failed'; readonly cause: FailureCause };

/** The model knows a candidate only by its alias, so the host's ids never reach a provider. */
export const aliasOf = (index: number): string => `c${index + 1}`;

export const choicesAmong = (candidates: number): string[] => [
  ...Array.from({ length: candidates }, (_, index) => aliasOf(index)),
  NEED_MORE_INFO,
  NOT_A_CHOICE,
];

/** Reads what a model wrote. Only `{"choice": …}` counts: a choice found inside prose would be a guess. */
export function readAnswer(raw: string, candidates: number): Answer {
  const written = choiceIn(raw);
  if (typeof written !== 'string') return { kind: 'failed', cause: 'malformed_answer' };
  // Anthropic does not promise the letter case of an enum's value.
  const choice = written.toLowerCase();
  if (choice === NEED_MORE_INFO || choice === NOT_A_CHOICE) return { kind: choice };
  const index = choicesAmong(candidates).indexOf(choice);
  return index < 0 ? { kind: 'failed', cause: 'unknown_id' } : { kind: 'selected', index };
}

/** `JSON.parse` keeps the last of a repeated key, but a model that chose twice has not chosen. */
function choiceIn(raw: string): unknown {
  try {
    const answer = JSON.parse(raw) as { choice?: unknown } | null;
    return keysIn(raw).filter((key) => key === 'choice').length === 1 ? answer?.choice : undefined;
  } catch {
    return undefined;
  }
}

function keysIn(json: string): unknown[] {
  const strings = [...json.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?/g)];
  return strings.flatMap(([, quoted = '', colon]) => (colon ? [JSON.parse(quoted) as unknown] : []));
}
