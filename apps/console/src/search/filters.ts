import { useSearchParams } from 'react-router';

/** Filters by the API's names for them. The service checks them, and names any that is wrong. */
export type Filters = Readonly<Record<string, string | readonly string[]>>;

export function useFilters(): Filters {
  return filtersIn(useSearchParams()[0]);
}

export function filtersIn(parameters: URLSearchParams): Filters {
  const names = [...new Set(parameters.keys())].filter(
    (name) => name !== 'tenant' && parameters.get(name) !== '',
  );
  return Object.fromEntries(
    names.map((name) => [name, name === 'tag' ? parameters.getAll(name) : (parameters.get(name) ?? '')]),
  );
}
