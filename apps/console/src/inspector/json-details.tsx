import { type ReactNode, useState } from 'react';

interface Props {
  readonly value: unknown;
  /** The summary. */
  readonly children: ReactNode;
}

/** The JSON is only laid out once it is opened, since a catalog can be half a megabyte. */
export function JsonDetails({ value, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{children}</summary>
      {isOpen && <pre>{JSON.stringify(value, null, 2)}</pre>}
    </details>
  );
}
