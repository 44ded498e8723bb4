import type { ReactNode } from 'react';
import { Field } from './field.js';

interface Props {
  readonly label: string;
  /** '' for none. One that is not among `values`, as from a shared address, is offered too. */
  readonly value: string;
  readonly values: readonly string[];
  readonly none: string;
  readonly describe?: (value: string) => string;
  readonly onChange: (value: string) => void;
}

export function Menu({ label, value, values, none, describe = String, onChange }: Props): ReactNode {
  return (
    <Field label={label}>
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {[...new Set(['', ...values, value])].map((each) => (
          <option key={each} value={each}>
            {each ? describe(each) : none}
          </option>
        ))}
      </select>
    </Field>
  );
}
