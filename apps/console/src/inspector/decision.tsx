import type { ReactNode } from 'react';
import type { UserTurn } from '../conversation/entries.js';
import { Handovers } from '../conversation/handovers.js';
import { OutcomeBadge } from '../ui/outcome-badge.js';
import { toneOfKind } from '../words/outcomes.js';
import { WordRoles } from './word-roles.js';

export function Decision({ turn }: { readonly turn: UserTurn }): ReactNode {
  const { text, isClick, decision, explanation } = turn;
  if (!decision || !explanation)
    return <p className="muted">No rule settled this message, and the model has yet to answer.</p>;
  const { outcome, rule, locale } = decision;
  return (
    <>
      {explanation.words.length > 0 ? (
        <WordRoles words={explanation.words} />
      ) : (
        <p className="one-line decision-message">
          {isClick && 'Clicked '}
          <q dir="auto">{text}</q>
        </p>
      )}
      <div className="decision" data-tone={toneOfKind(outcome.kind)} aria-live="polite">
        <p className="decision-headline clamped">{explanation.headline}</p>
        <p>{explanation.sentences.join(' ')}</p>
        <Handovers handovers={explanation.handovers} />
        <p className="row small">
          <OutcomeBadge kind={outcome.kind} />
          <span>
            by rule <code>{rule}</code>
            {locale !== undefined && `, in locale ${locale}`}
          </span>
        </p>
      </div>
    </>
  );
}
