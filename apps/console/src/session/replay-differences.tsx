import type { ReplayDecision, ReplayReport } from '@whichone/client';
import { type ReactNode, useState } from 'react';
import { counted, formatNumber } from '../ui/format.js';
import { OutcomeBadge } from '../ui/outcome-badge.js';
import { Empty } from '../ui/states.js';
import { Table } from '../ui/table.js';
import { headlineOf } from '../words/outcomes.js';

const ROWS_AT_A_TIME = 100;

interface Props {
  readonly report: ReplayReport;
  readonly onGoTo: (turn: number) => void;
}

export function ReplayDifferences({
  report: { turns, differences, wordingChanges },
  onGoTo,
}: Props): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const rows = [...differences, ...wordingChanges];
  if (rows.length === 0) {
    return (
      <Empty title={`No difference in ${counted(turns, 'turn')}`}>
        <p>Change the policy above to see what it would have done.</p>
      </Empty>
    );
  }
  return (
    <>
      <p role="status">
        <strong>
          {formatNumber(differences.length)} of {counted(turns, 'turn')} would end differently.
        </strong>{' '}
        {wordingChanges.length > 0 &&
          `${counted(wordingChanges.length, 'turn')} would only be worded differently.`}
      </p>
      <Table label="Turns that differ" columns={['Turn', 'Recorded', 'Replayed']}>
        {rows.slice(0, shown).map(({ turn, text, recorded, replayed }) => (
          <tr key={turn} className="difference">
            <th scope="row">
              <button className="link" onClick={() => onGoTo(turn)}>
                Turn {turn}
              </button>
              <q className="clamped" dir="auto">
                {text}
              </q>
            </th>
            <Side {...recorded} />
            <Side {...replayed} />
          </tr>
        ))}
      </Table>
      {rows.length > shown && <button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>Show more</button>}
    </>
  );
}

function Side({ outcome, rule, reply }: ReplayDecision): ReactNode {
  return (
    <td>
      <p className="row tight">
        <OutcomeBadge kind={outcome.kind} /> <code>{rule}</code>
      </p>
      <strong>{headlineOf(outcome)}</strong>
      {reply !== null && <p className="muted">{reply}</p>}
    </td>
  );
}
