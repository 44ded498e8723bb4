import { isDeepStrictEqual } from 'node:util';
import type { Outcome } from '@whichone/contract';

export interface Decision {
  /** `needs_model`: it takes an answer that was never recorded. `refused`: the request would get a 400. */
  readonly outcome: Outcome | { readonly kind: 'needs_model' | 'refused' };
  readonly rule: string;
  readonly reply: string | null;
}

export interface ReplayedTurn {
  readonly sessionId: string;
  readonly tenant?: string;
  readonly turn: number;
  /** What the user said, or the id of the option that they clicked. */
  readonly text: string;
  readonly recorded: Decision;
  readonly replayed: Decision;
}

export interface Difference extends ReplayedTurn {
  /** The kind of change: `select → ask:list_paused`, or `WORDING`. */
  readonly change: string;
}

/** The outcome is the same, and the reply is not. */
export const WORDING = 'wording';

/** A rule's name is only a diagnostic, so another rule with the same answer is no change. */
export function changeOf({ recorded, replayed }: ReplayedTurn): string | undefined {
  if (isSame(recorded.outcome, replayed.outcome))
    return recorded.reply === replayed.reply ? undefined : WORDING;
  const [was, now] = [nameOf(recorded), nameOf(replayed)];
  if (was !== now) return `${was} → ${now}`;
  return `${was} → ${now} (other ${isSame(targetOf(recorded), targetOf(replayed)) ? 'details' : 'target'})`;
}

/** As JSON, which is how one of them was stored. The order of keys is the slow exception. */
function isSame(one: object, other: object): boolean {
  const [oneJson, otherJson] = [JSON.stringify(one), JSON.stringify(other)];
  return oneJson === otherJson || isDeepStrictEqual(JSON.parse(oneJson), JSON.parse(otherJson));
}

function nameOf({ outcome }: Decision): string {
  if ('reason' in outcome) return `${outcome.kind}:${outcome.reason}`;
  return 'scope' in outcome ? `${outcome.kind}:${outcome.scope}` : outcome.kind;
}

function targetOf({ outcome }: Decision): (string | undefined)[] {
  if (outcome.kind === 'select') return [outcome.listId, outcome.option.id];
  if (outcome.kind === 'execute') return [outcome.action.target.id];
  return outcome.kind === 'pass' ? [outcome.about?.id] : [];
}
