import type { Outcome, SessionState } from '@whichone/client';
import { pickedIn } from '@whichone/explain';
import type { ReactNode } from 'react';
import { OptionChips } from '../conversation/option-chips.js';
import { Part } from '../ui/section.js';
import { StatusBadge } from '../ui/status-badge.js';
import { describeStatus } from '../words/lists.js';
import { NONE, PARTS } from './changes.js';
import { type Fact, Facts } from './facts.js';
import { JsonDetails } from './json-details.js';

interface Props {
  readonly title: string;
  readonly state: SessionState;
  readonly outcome: Outcome | undefined;
}

export function StateView({ title, state, outcome }: Props): ReactNode {
  const { list } = state;
  const picked = outcome && 'listId' in outcome && outcome.listId === list?.listId ? pickedIn(outcome) : [];
  const [, ...others] = Object.entries(PARTS).map(([part, describe]): Fact => [part, describe(state)]);
  return (
    <Part title={title}>
      {list ? (
        <>
          <p>
            Chat list <StatusBadge status={list.status} />{' '}
            <span className="muted">{describeStatus(list.status).meaning}</span>
          </p>
          <OptionChips
            options={list.options}
            firstNumber={list.firstNumber}
            chosenIds={picked.map(({ id }) => id)}
          />
        </>
      ) : (
        <p>There is no chat list.</p>
      )}
      <Facts facts={others.filter(([, value]) => value !== NONE)} />
      <JsonDetails value={state}>The whole state</JsonDetails>
    </Part>
  );
}
