import type { ReplayDecision, ReplayDifference } from '@whichone/contract';
import { isSameJson } from '@whichone/engine';

export type Decision = ReplayDecision;
export type Difference = ReplayDifference;
export type ReplayedTurn = Omit<Difference, 'change'>;

/** The outcome is the same, and the reply is not. */
export const WORDING = 'wording';

/** A rule's name is only a diagnostic, so another rule with the same answer is no change. */
export function changeOf({ recorded, replayed }: ReplayedTurn): string | undefined {
  if (isSame(recorded.outcome, comparable(replayed.outcome, recorded.outcome)))
    return recorded.reply === replayed.reply ? undefined : WORDING;
  const [was, now] = [nameOf(recorded), nameOf(replayed)];
  if (was !== now) return `${was} → ${now}`;
  return `${was} → ${now} (other ${isSame(targetOf(recorded), targetOf(replayed)) ? 'details' : 'target'})`;
}

/** A pass that was recorded before passes had `mentions` has not changed by gaining them. */
function comparable(replayed: Decision['outcome'], recorded: Decision['outcome']): object {
  return replayed.kind === 'pass' && !('mentions' in recorded)
    ? { ...replayed, mentions: undefined }
    : replayed;
}

/** As JSON, which is how one of them was stored. The order of keys is the slow exception. */
function isSame(one: object, other: object): boolean {
  const [oneJson, otherJson] = [JSON.stringify(one), JSON.stringify(other)];
  return oneJson === otherJson || isSameJson(JSON.parse(oneJson), JSON.parse(otherJson));
}

function nameOf({ outcome }: Decision): string {
  if ('reason' in outcome) return `${outcome.kind}:${outcome.reason}`;
  return 'scope' in outcome ? `${outcome.kind}:${outcome.scope}` : outcome.kind;
}

function targetOf({ outcome }: Decision): (string | undefined)[] {
  if (outcome.kind === 'select') return [outcome.listId, outcome.option.id];
  if (outcome.kind === 'select_many') return [outcome.listId, ...outcome.options.map(({ id }) => id)];
  if (outcome.kind === 'execute') return [outcome.action.target.id];
  return outcome.kind === 'pass' ? [outcome.about?.id] : [];
}
