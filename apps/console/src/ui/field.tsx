import { cloneElement, type ReactElement, type ReactNode, useId } from 'react';

interface Props {
  readonly label: string;
  readonly children: ReactElement<{ id?: string }>;
}

export function Field({ label, children }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id })}
    </div>
  );
}
