import type { ReactNode } from 'react';
import { tagFilters, useInUse } from '../api/use-in-use.js';
import { Field } from '../ui/field.js';
import { fromLocalInput, toLocalInput } from '../ui/format.js';
import { Menu } from '../ui/menu.js';
import { PRESETS } from './period.js';
import { type Choices, type Choose, periodOf } from './use-choices.js';

export function ChoiceFields({
  choices,
  choose,
}: {
  readonly choices: Choices;
  readonly choose: Choose;
}): ReactNode {
  const { preset, tag, locale, groupBy } = choices;
  const { tags, locales, tenants } = useInUse();
  const groupings = [
    'locale',
    ...(tenants.length > 0 ? ['tenant'] : []),
    ...tags.map(({ key }) => `tag:${key}`),
  ];

  function choosePreset(name: string): void {
    const { from, to } = periodOf(choices, Date.now());
    choose(name === 'custom' ? { period: '', from, to } : { period: name, from: '', to: '' });
  }

  const moment = (name: 'from' | 'to', label: string): ReactNode => (
    <Field label={label}>
      <input
        type="datetime-local"
        defaultValue={toLocalInput(choices[name])}
        onChange={({ target }) => target.value && choose({ [name]: fromLocalInput(target.value) })}
      />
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
      <Menu
        label="Tag"
        none="All traffic"
        value={tag}
        values={tagFilters(tags)}
        onChange={(tag) => choose({ tag })}
      />
      <Menu
        label="Locale"
        none="All"
        value={locale}
        values={locales}
        onChange={(locale) => choose({ locale })}
      />
      <Menu
        label="Compare by"
        none="Nothing"
        value={groupBy}
        values={groupings}
        onChange={(groupBy) => choose({ groupBy, compare: '' })}
      />
    </>
  );
}
