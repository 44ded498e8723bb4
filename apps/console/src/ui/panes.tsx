import type { ReactNode } from 'react';

interface Props<Name extends string> {
  readonly className: string;
  readonly panes: Readonly<Record<Name, ReactNode>>;
  readonly current: NoInfer<Name>;
  readonly onSwitch: (name: NoInfer<Name>) => void;
}

/** Side by side in a wide window. A narrow one shows one at a time, under a switch. */
export function Panes<Name extends string>({ className, panes, current, onSwitch }: Props<Name>): ReactNode {
  const names = Object.keys(panes) as Name[];
  return (
    <>
      <div className="tabs segmented panes-switch" role="group" aria-label="Panes">
        {names.map((name) => (
          <button key={name} aria-pressed={name === current} onClick={() => onSwitch(name)}>
            {name}
          </button>
        ))}
      </div>
      <div className={className}>
        {names.map((name) => (
          <div key={name} className="pane" data-current={name === current || undefined}>
            {panes[name]}
          </div>
        ))}
      </div>
    </>
  );
}
