import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly columns: readonly string[];
  /** Every column but the first holds numbers. */
  readonly isNumeric?: boolean;
  readonly children: ReactNode;
}

/** It scrolls inside its frame, by keyboard too, when the window is too narrow for it. */
export function Table({ label, columns, isNumeric, children }: Props): ReactNode {
  return (
    <div className="table-frame" role="group" aria-label={label} tabIndex={0}>
      <table className={isNumeric ? 'numeric' : undefined}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
