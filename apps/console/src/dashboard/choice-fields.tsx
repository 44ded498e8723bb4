import type { ReactNode } from 'react';
import { tagFilters, useTags } from '../api/use-tags.js';
import { Field } from '../ui/field.js';
import { fromLocalInput, toLocalInput } from '../ui/format.js';
import { PRESETS } from './period.js';
import type { Choices } from './use-choices.js';

export function ChoiceFields({ preset, period, tag, compare, choose }: Choices): ReactNode {
  const tags = useTags();
  const { from, to } = period;

  function choosePreset(name: string): void {
    choose(name === 'custom' ? { period: '', from, to } : { period: name, from: '', to: '' });
  }

  const moment = (name: 'from' | 'to', label: string): ReactNode => (
    <Field label={label}>
      <input
        type="datetime-local"
        defaultValue={toLocalInput(period[name])}
        onChange={({ target }) => target.value && choose({ [name]: fromLocalInput(target.value) })}
      />
    </Field>
  );

  const menu = (name: string, label: string, value: string, none: string, values: string[]): ReactNode => (
    <Field label={label}>
      <select value={value} onChange={({ target }) => choose({ [name]: target.value })}>
        {[...new Set(['', ...values, value])].map((each) => (
          <option key={each} value={each}>
            {each || none}
          </option>
        ))}
      </select>
    </Field>
  );

  return (
    <>
      <Field label="Period">
        <select value={preset} onChange={({ target }) => choosePreset(target.value)}>
          {Object.entries(PRESETS).map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
          <option value="custom">Between…</option>
        </select>
      </Field>
      {preset === 'custom' && moment('from', 'From')}
      {preset === 'custom' && moment('to', 'To')}
      {menu('tag', 'Tag', tag, 'All traffic', tagFilters(tags))}
      {menu(
        'compare',
        'Compare by',
        compare,
        'Nothing',
        tags.map(({ key }) => key),
      )}
    </>
  );
}
