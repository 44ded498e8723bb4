import type { Policy } from '@whichone/client';
import type { ReactNode } from 'react';
import { Field } from '../ui/field.js';
import { counted } from '../ui/format.js';

type Setting = Policy[keyof Policy];

const SWITCHES: readonly { key: keyof Policy; label: string; settings: readonly Setting[] }[] = [
  { key: 'pausedOrdinals', label: 'A position picks from a paused list', settings: ['always', 'grace'] },
  { key: 'pausedTurns', label: 'A paused list lasts', settings: [null, 0, 1, 2, 3, 5, 10] },
  { key: 'softActiveTurns', label: 'After a pick, the list lasts', settings: [null, 0, 1, 2, 3, 5, 10] },
  { key: 'afterStop', label: 'A stopped list is', settings: ['close', 'discard'] },
];

const WORDS = {
  always: 'Always',
  grace: 'Only straight away',
  close: 'Closed, but kept',
  discard: 'Forgotten',
};

function describe(setting: Setting): string {
  if (setting === null) return 'For ever';
  return typeof setting === 'number' ? counted(setting, 'message') : WORDS[setting];
}

interface Props {
  /** A key that is missing shows as "Default". */
  readonly policy?: Partial<Policy>;
  readonly onChange: (change: Partial<Policy>) => void;
}

export function PolicyFields({ policy = {}, onChange }: Props): ReactNode {
  return (
    <div className="fields">
      {SWITCHES.map(({ key, label, settings }) => (
        <Field key={key} label={label}>
          <select
            title={key}
            value={policy[key] === undefined ? '' : JSON.stringify(policy[key])}
            onChange={({ target }) => onChange({ [key]: JSON.parse(target.value) as Setting })}
          >
            {policy[key] === undefined && <option value="">Default</option>}
            {[...new Set([...settings, policy[key]])]
              .filter((setting) => setting !== undefined)
              .map((setting) => (
                <option key={setting} value={JSON.stringify(setting)}>
                  {describe(setting)}
                </option>
              ))}
          </select>
        </Field>
      ))}
    </div>
  );
}
