import { type ReactNode, useId, useState } from 'react';
import { Field } from '../ui/field.js';
import { toLocalInput } from '../ui/format.js';

export interface Filter {
  readonly name: string;
  readonly label: string;
  readonly placeholder?: string;
  /** Offered while typing. */
  readonly suggestions?: readonly string[];
  /** The only values, which makes it a menu. */
  readonly choices?: readonly string[];
  readonly isMoment?: boolean;
}

/** Starts from `value`, and goes back to it whenever that changes. */
export function FilterField({
  filter,
  value,
}: {
  readonly filter: Filter;
  readonly value: string;
}): ReactNode {
  const { name, label, placeholder, suggestions = [], choices, isMoment } = filter;
  const listId = useId();
  const [draft, setDraft] = useState({ of: value, text: null as string | null });
  if (draft.of !== value) setDraft({ of: value, text: null });

  const control = {
    name,
    'data-unused': (value === '' && draft.text === null) || undefined,
    value: draft.text ?? (isMoment ? toLocalInput(value) : value),
    onChange: ({ target }: { target: { value: string } }) => setDraft({ of: value, text: target.value }),
  };

  if (choices) {
    return (
      <Field label={label}>
        <select {...control}>
          {[...new Set(['', ...choices, value])].map((choice) => (
            <option key={choice} value={choice}>
              {choice || 'Any'}
            </option>
          ))}
        </select>
      </Field>
    );
  }
  return (
    <>
      <Field label={label}>
        <input
          {...control}
          type={isMoment ? 'datetime-local' : 'text'}
          placeholder={placeholder}
          list={suggestions.length > 0 ? listId : undefined}
          autoComplete="off"
        />
      </Field>
      <datalist id={listId}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </>
  );
}
