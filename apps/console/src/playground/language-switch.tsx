import type { ReactNode } from 'react';
import type { Act } from './errands.js';
import { LANGUAGE_TOURS } from './tours.js';

interface Props {
  readonly locale: string | undefined;
  readonly act: Act;
}

/** Each language comes with a list to try it on. */
export function LanguageSwitch({ locale = 'en', act }: Props): ReactNode {
  const current = LANGUAGE_TOURS.find((tour) => tour.locale === locale);
  return (
    <select
      aria-label="Language"
      value={current?.name ?? locale}
      onChange={({ target }) => act({ type: 'beginTour', tour: target.value })}
    >
      {!current && <option>{locale}</option>}
      {LANGUAGE_TOURS.map((tour) => (
        <option key={tour.name} lang={tour.locale}>
          {tour.name}
        </option>
      ))}
    </select>
  );
}
