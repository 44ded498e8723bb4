import type { ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly summary: ReactNode;
  /** The page's actions. */
  readonly children?: ReactNode;
}

export function PageHeading({ title, summary, children }: Props): ReactNode {
  return (
    <div className="page-heading row apart">
      <title>{`${title} · Whichone`}</title>
      <div>
        <h1 className="one-line" title={title} dir="auto">
          {title}
        </h1>
        <div className="muted row">{summary}</div>
      </div>
      <div className="row">{children}</div>
    </div>
  );
}
