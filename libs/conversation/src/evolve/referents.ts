import type { ActionReport, Outcome } from '@whichone/contract';
import type { Referent, State } from '../state.js';

const MAX_REFERENTS = 5;

export function referentsAfterTurn(referents: readonly Referent[], outcome: Outcome): readonly Referent[] {
  if (outcome.kind === 'execute') return remember(referents, outcome.action);
  if (outcome.kind === 'select') return remember(referents, outcome.action ?? { target: outcome.option });
  // "It" is none of several, and no longer what came before them.
  return outcome.kind === 'select_many' ? [] : referents;
}

export function referentsAfterReport(
  { referents, running }: State,
  report: ActionReport,
  revision: number,
): readonly Referent[] {
  // The report that ends an action need not repeat what the one that began it said.
  const { target, capability } = {
    ...running.find(({ actionId }) => actionId === report.actionId),
    ...report,
  };
  if (!target) return referents;
  // A report names a target in brief; its payload and capabilities are still those that we know.
  const known = referents.find((referent) => referent.target.id === target.id)?.target;
  return remember(referents, {
    target: { ...known, ...target },
    ...(capability !== undefined && { capability }),
    reported: revision,
  });
}

function remember(referents: readonly Referent[], newest: Referent): readonly Referent[] {
  const { id, label } = newest.target;
  const earlier = referents.find(({ target }) => target.id === id && target.label === label);
  const others = referents.filter(({ target }) => target.id !== id);
  return [earlier ? { ...earlier, ...newest } : newest, ...others].slice(0, MAX_REFERENTS);
}
