import { Moon, Sun } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';

const STORED_THEME = 'whichone.theme';

/** The system's theme holds until one is chosen here. */
export function ThemeToggle(): ReactNode {
  const [chosen, setChosen] = useState(localStorage.getItem(STORED_THEME));
  const isDark = chosen === null ? matchMedia('(prefers-color-scheme: dark)').matches : chosen === 'dark';
  const other = isDark ? 'light' : 'dark';

  useLayoutEffect(() => {
    if (chosen !== null) document.documentElement.dataset.theme = chosen;
  }, [chosen]);

  function toggle(): void {
    localStorage.setItem(STORED_THEME, other);
    setChosen(other);
  }

  const label = `Use the ${other} theme`;
  return (
    <button className="quiet" onClick={toggle} aria-label={label} title={label}>
      {isDark ? <Sun /> : <Moon />}
    </button>
  );
}
