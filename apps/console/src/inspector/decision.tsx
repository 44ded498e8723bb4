import type { ReactNode } from 'react';
import type { UserTurn } from '../conversation/entries.js';
import { OutcomeBadge } from '../ui/outcome-badge.js';
import { detailOf, headlineOf, toneOfKind } from '../words/outcomes.js';
import { explainRule } from '../words/rules.js';

export function Decision({ turn: { text, isClick, decision } }: { readonly turn: UserTurn }): ReactNode {
  if (!decision)
    return <p className="muted">No rule settled this message, and the model has yet to answer.</p>;
  const { outcome, rule, corrects } = decision;
  return (
    <div className="decision" data-tone={toneOfKind(outcome.kind)} aria-live="polite">
      <p className="decision-message">
        {isClick && 'Clicked '}
        <q dir="auto">{text}</q>
      </p>
      <p className="decision-headline clamped">{headlineOf(outcome)}</p>
      <p>
        {explainRule(rule)} {detailOf(outcome)} {corrects !== undefined && `It corrects turn ${corrects}.`}
      </p>
      <p className="row small">
        <OutcomeBadge kind={outcome.kind} />
        <span>
          by rule <code>{rule}</code>
        </span>
      </p>
    </div>
  );
}
