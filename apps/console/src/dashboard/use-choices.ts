import type { ScopeQuery } from '@whichone/client';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { lookUp } from '../words/look-up.js';
import { customPeriod, type Period, presetPeriod, PRESETS } from './period.js';

const DEFAULT_PRESET = '7d';

export interface Choices {
  /** A key of `PRESETS`, or `custom`. */
  readonly preset: string;
  readonly period: Period;
  readonly tag: string;
  /** The tag key whose values are compared. */
  readonly compare: string;
  readonly scope: ScopeQuery;
  /** '' takes a parameter out of the address. */
  readonly choose: (changes: Readonly<Record<string, string>>) => void;
}

/** What the dashboard shows, kept in the address. */
export function useChoices(): Choices {
  const [parameters, setParameters] = useSearchParams();
  const [now] = useState(Date.now);
  const { period: named = DEFAULT_PRESET, from, to, tag = '', compare = '' } = Object.fromEntries(parameters);
  const preset = lookUp(PRESETS, named);
  const usual = presetPeriod(preset ?? PRESETS[DEFAULT_PRESET], now);
  const isCustom = from !== undefined || to !== undefined;
  const period = isCustom ? customPeriod(from ?? usual.from, to ?? usual.to) : usual;

  function choose(changes: Readonly<Record<string, string>>): void {
    const next = Object.entries({ ...Object.fromEntries(parameters), ...changes });
    setParameters(
      next.filter(([, value]) => value !== ''),
      { preventScrollReset: true, replace: true },
    );
  }

  return {
    preset: isCustom ? 'custom' : preset ? named : DEFAULT_PRESET,
    period,
    tag,
    compare,
    scope: { from: period.from, to: period.to, tag: tag || undefined },
    choose,
  };
}
