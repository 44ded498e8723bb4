import type { Policy } from '@whichone/client';
import type { ReactNode } from 'react';
import { Field } from '../ui/field.js';
import { counted } from '../ui/format.js';

type Setting = Required<Policy>[keyof Policy];

const SWITCHES: readonly { key: keyof Policy; label: string; settings: readonly Setting[] }[] = [
  { key: 'whenUnsure', label: 'When unsure', settings: ['ask', 'pass'] },
  { key: 'earlierLists', label: 'A pick from an earlier list', settings: [false, true] },
  { key: 'pausedOrdinals', label: 'A position picks from a paused list', settings: ['always', 'grace'] },
  { key: 'pausedTurns', label: 'A paused list lasts', settings: [null, 0, 1, 2, 3, 5, 10] },
  { key: 'softActiveTurns', label: 'After a pick, the list lasts', settings: [null, 0, 1, 2, 3, 5, 10] },
  { key: 'afterStop', label: 'A stopped list is', settings: ['close', 'discard'] },
  { key: 'confirmMinutes', label: 'A request to confirm lasts', settings: [null, 1, 5, 60, 1440] },
  { key: 'modelPicks', label: 'The model’s pick', settings: ['select', 'suggest'] },
];

const WORDS = {
  always: 'Always',
  grace: 'Only straight away',
  close: 'Closed, but kept',
  discard: 'Forgotten',
  ask: 'Ask the user',
  pass: 'Pass to the host',
  select: 'Selects',
  suggest: 'Is only suggested',
};

function describe(key: keyof Policy, setting: Setting): string {
  if (setting === null) return 'For ever';
  if (typeof setting === 'boolean') return setting ? 'Selects' : 'Is passed to the host';
  if (typeof setting === 'number') return counted(setting, key === 'confirmMinutes' ? 'minute' : 'message');
  return WORDS[setting];
}

interface Props {
  readonly policy?: Partial<Policy>;
  /** What a key that is missing shows as. With it, choosing that again gives `undefined`. */
  readonly unset?: string;
  readonly onChange: (change: Partial<Policy>) => void;
}

export function PolicyFields({ policy = {}, unset, onChange }: Props): ReactNode {
  return (
    <div className="fields">
      {SWITCHES.map(({ key, label, settings }) => (
        <Field key={key} label={label}>
          <select
            title={key}
            value={policy[key] === undefined ? '' : JSON.stringify(policy[key])}
            onChange={({ target }) =>
              onChange({ [key]: target.value ? (JSON.parse(target.value) as Setting) : undefined })
            }
          >
            {(unset !== undefined || policy[key] === undefined) && (
              <option value="">{unset ?? 'Default'}</option>
            )}
            {[...new Set([...settings, policy[key]])]
              .filter((setting) => setting !== undefined)
              .map((setting) => (
                <option key={String(setting)} value={JSON.stringify(setting)}>
                  {describe(key, setting)}
                </option>
              ))}
          </select>
        </Field>
      ))}
    </div>
  );
}
