import type { Option, ReplayDecision, ReplayOutcome, ReplayReport } from '@whichone/client';
import { headlineOf } from '@whichone/explain';
import { type ReactNode, useState } from 'react';
import { type Fact, Facts } from '../inspector/facts.js';
import { counted, formatNumber } from '../ui/format.js';
import { OutcomeBadge } from '../ui/outcome-badge.js';
import { Empty } from '../ui/states.js';
import { Table } from '../ui/table.js';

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
            <Side {...recorded} other={replayed.outcome} />
            <Side {...replayed} other={recorded.outcome} />
          </tr>
        ))}
      </Table>
      {rows.length > shown && <button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>Show more</button>}
    </>
  );
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(describeValue).join(', ') || 'none';
  if (typeof value === 'string') return value;
  const { label, id } = (value ?? {}) as Partial<Option>;
  if (label !== undefined) return label === id ? label : `${label} (${String(id)})`;
  return value === undefined ? 'none' : JSON.stringify(value);
}

/** Two outcomes can have one headline, and differ in where the option came from or in what the host is told. */
function detailsOf(outcome: ReplayOutcome, other: ReplayOutcome): Fact[] {
  if (headlineOf(outcome) !== headlineOf(other)) return [];
  const fields = Object.keys({ ...outcome, ...other }).sort() as (keyof ReplayOutcome)[];
  return fields
    .filter((field) => JSON.stringify(outcome[field]) !== JSON.stringify(other[field]))
    .map((field) => [<code>{field}</code>, <bdi className="clamped">{describeValue(outcome[field])}</bdi>]);
}

function Side({
  outcome,
  rule,
  reply,
  other,
}: ReplayDecision & { readonly other: ReplayOutcome }): ReactNode {
  return (
    <td>
      <p className="row tight">
        <OutcomeBadge kind={outcome.kind} /> <code>{rule}</code>
      </p>
      <strong>{headlineOf(outcome)}</strong>
      <Facts facts={detailsOf(outcome, other)} />
      {reply !== null && <p className="muted">{reply}</p>}
    </td>
  );
}
