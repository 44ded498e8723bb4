import './search.css';

import { Search, X } from 'lucide-react';
import { type ReactNode, type Ref, type SubmitEvent, useImperativeHandle, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import { tagFilters, useInUse } from '../api/use-in-use.js';
import { fromLocalInput, toLocalInput } from '../ui/format.js';
import { type Filter, FilterField } from './filter-field.js';
import { type Filters, filtersIn } from './filters.js';

export interface Submittable {
  /** Searches for what the fields hold now, and gives those filters. */
  submit(): Filters;
}

interface Props {
  readonly filters: readonly Filter[];
  readonly ref?: Ref<Submittable>;
}

/** The page's own filters, then those that every page has. The URL is the only place where they are kept. */
export function FilterForm({ filters: own, ref }: Props): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const [parameters, setParameters] = useSearchParams();
  const [isFolded, setFolded] = useState(true);
  const { tags, locales } = useInUse();
  const filters: readonly Filter[] = [
    ...own,
    { name: 'userId', label: 'User' },
    { name: 'tag', label: 'Tag', placeholder: 'key:value', suggestions: tagFilters(tags) },
    { name: 'locale', label: 'Locale', choices: locales },
    { name: 'from', label: 'From', isMoment: true },
    { name: 'to', label: 'To', isMoment: true },
  ];
  // A link from the dashboard can carry filters that have no field here, and a URL can repeat `tag`.
  const tenant = [...parameters].filter(([name]) => name === 'tenant');
  const others = [...parameters]
    .filter(([name]) => name !== 'tenant')
    .filter(
      ([name, value]) => !filters.some((filter) => filter.name === name) || value !== parameters.get(name),
    );

  function submit(): Filters {
    const form = new FormData(element.current ?? undefined);
    const given = filters.map(({ name, isMoment }) => {
      const typed = (form.get(name) as string).trim();
      if (!isMoment) return [name, typed] as const;
      // The field has no seconds, so a moment that was not touched is kept as it was.
      const held = parameters.get(name) ?? '';
      return [name, typed !== '' && typed === toLocalInput(held) ? held : fromLocalInput(typed)] as const;
    });
    const next = new URLSearchParams(
      [...tenant, ...given, ...others].filter(([, value]) => value !== '').map((pair) => [...pair]),
    );
    setParameters(next);
    return filtersIn(next);
  }

  useImperativeHandle(ref, () => ({ submit }));

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    submit();
  }

  function remove(name: string, value: string): void {
    setParameters([...parameters].filter((pair) => pair[0] !== name || pair[1] !== value));
  }

  return (
    <form className="card stack filters" role="search" ref={element} onSubmit={onSubmit}>
      <div className="fields" data-folded={isFolded || undefined}>
        {filters.map((filter) => (
          <FilterField key={filter.name} filter={filter} value={parameters.get(filter.name) ?? ''} />
        ))}
        <div className="row">
          <button className="primary">
            <Search /> Search
          </button>
          <button type="button" className="unfold" onClick={() => setFolded(!isFolded)}>
            {isFolded ? 'More filters' : 'Fewer filters'}
          </button>
          {parameters.size > tenant.length && (
            <button type="button" className="quiet" onClick={() => setParameters(tenant)}>
              Clear
            </button>
          )}
        </div>
      </div>
      {others.length > 0 && (
        <div className="row">
          {others.map(([name, value]) => (
            <button key={name + value} type="button" className="chip" onClick={() => remove(name, value)}>
              <span className="unseen">Remove the filter</span>
              <span className="muted">{name}</span> <bdi>{value}</bdi> <X />
            </button>
          ))}
        </div>
      )}
    </form>
  );
}
