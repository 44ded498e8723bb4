import { useSearchParams } from 'react-router';

type Parameters = Readonly<Partial<Record<string, string>>>;

/** The address's parameters, and a way to change some in place. '' takes one out. */
export function useParameters(): [Parameters, (changes: Parameters) => void] {
  const [parameters, setParameters] = useSearchParams();

  function change(changes: Parameters): void {
    const next = new URLSearchParams(parameters);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParameters(next, { preventScrollReset: true, replace: true });
  }

  return [Object.fromEntries(parameters), change];
}
