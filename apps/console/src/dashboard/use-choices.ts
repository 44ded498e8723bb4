import { lookUp } from '@whichone/explain';
import { useParameters } from '../ui/use-parameters.js';
import { customPeriod, type Period, presetPeriod, PRESETS } from './period.js';

const DEFAULT_PRESET = '7d';

/** What the dashboard shows. '' is no choice. */
export interface Choices {
  /** A key of `PRESETS`, or `custom`. */
  readonly preset: string;
  readonly from?: string;
  readonly to?: string;
  readonly tag: string;
  readonly locale: string;
  /** As the API has it: `tag:KEY`, `locale` or `tenant`. */
  readonly groupBy: string;
}

export type Choose = ReturnType<typeof useParameters>[1];

/** The choices are kept in the address, where `compare=KEY` is short for `groupBy=tag:KEY`. */
export function useChoices(): [Choices, Choose] {
  const [{ period, from, to, tag = '', locale = '', compare, groupBy }, choose] = useParameters();
  const named = period !== undefined && lookUp(PRESETS, period) ? period : DEFAULT_PRESET;
  const preset = (from ?? to) === undefined ? named : 'custom';
  return [{ preset, from, to, tag, locale, groupBy: groupBy ?? (compare ? `tag:${compare}` : '') }, choose];
}

export function periodOf({ preset, from, to }: Choices, now: number): Period {
  const usual = presetPeriod(lookUp(PRESETS, preset) ?? PRESETS[DEFAULT_PRESET], now);
  return preset === 'custom' ? customPeriod(from ?? usual.from, to ?? usual.to) : usual;
}
