import { type ReactNode, useId } from 'react';

interface Props {
  readonly title: string;
  readonly hint?: string;
  /** Shown opposite the title. */
  readonly aside?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A titled surface on the page. */
export function Card({ title, hint, aside, className = '', children }: Props): ReactNode {
  const id = useId();
  return (
    <section className={`card stack ${className}`} aria-labelledby={id}>
      <header>
        <div className="row apart">
          <h2 id={id}>{title}</h2>
          {aside}
        </div>
        {hint && <p className="muted small">{hint}</p>}
      </header>
      {children}
    </section>
  );
}

/** A titled part of a card. */
export function Part({ title, hint, aside, children }: Omit<Props, 'className'>): ReactNode {
  const id = useId();
  return (
    <div className="part" role="group" aria-labelledby={id}>
      <div className="row apart">
        <h3>
          <span id={id}>{title}</span> {hint && <span className="part-hint">{hint}</span>}
        </h3>
        {aside}
      </div>
      {children}
    </div>
  );
}
