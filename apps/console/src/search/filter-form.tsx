import './search.css';

import { Search, X } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { useSearchParams } from 'react-router';
import { tagFilters, useTags } from '../api/use-tags.js';
import { fromLocalInput, toLocalInput } from '../ui/format.js';
import { type Filter, FilterField } from './filter-field.js';

/** The page's own filters, then those that both pages have. The URL is the only place where they are kept. */
export function FilterForm({ filters: own }: { readonly filters: readonly Filter[] }): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  const filters: readonly Filter[] = [
    ...own,
    { name: 'userId', label: 'User' },
    { name: 'tag', label: 'Tag', placeholder: 'key:value', suggestions: tagFilters(useTags()) },
    { name: 'from', label: 'From', isMoment: true },
    { name: 'to', label: 'To', isMoment: true },
  ];
  // A link from the dashboard can carry filters that have no field here, and a URL can repeat `tag`.
  const others = [...parameters].filter(
    ([name, value]) => !filters.some((filter) => filter.name === name) || value !== parameters.get(name),
  );

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const given = filters.map(({ name, isMoment }) => {
      const typed = (form.get(name) as string).trim();
      if (!isMoment) return [name, typed] as const;
      // The field has no seconds, so a moment that was not touched is kept as it was.
      const held = parameters.get(name) ?? '';
      return [name, typed !== '' && typed === toLocalInput(held) ? held : fromLocalInput(typed)] as const;
    });
    setParameters(
      [...given.filter(([, value]) => value !== ''), ...others].map(
        ([name, value]) => [name, value] as [string, string],
      ),
    );
  }

  function remove(name: string, value: string): void {
    setParameters([...parameters].filter((pair) => pair[0] !== name || pair[1] !== value));
  }

  return (
    <form className="card stack filters" role="search" onSubmit={submit}>
      <div className="fields">
        {filters.map((filter) => (
          <FilterField key={filter.name} filter={filter} value={parameters.get(filter.name) ?? ''} />
        ))}
        <div className="row">
          <button className="primary">
            <Search /> Search
          </button>
          {parameters.size > 0 && (
            <button type="button" className="quiet" onClick={() => setParameters({})}>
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
