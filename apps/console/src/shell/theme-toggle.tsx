import { Contrast } from 'lucide-react';
import type { ReactNode } from 'react';

const STORED_THEME = 'whichone.theme';
const LABEL = 'Switch between light and dark';
const { dataset } = document.documentElement;

/** The system's theme holds until one is chosen. */
export function applyChosenTheme(): void {
  dataset.theme = localStorage.getItem(STORED_THEME) ?? 'system';
}

function toggle(): void {
  const isDark =
    dataset.theme === 'system'
      ? matchMedia('(prefers-color-scheme: dark)').matches
      : dataset.theme === 'dark';
  localStorage.setItem(STORED_THEME, isDark ? 'light' : 'dark');
  applyChosenTheme();
}

export function ThemeToggle(): ReactNode {
  return (
    <button className="quiet" onClick={toggle} aria-label={LABEL} title={LABEL}>
      <Contrast />
    </button>
  );
}
