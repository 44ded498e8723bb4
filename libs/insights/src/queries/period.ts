import { parseMoment, type ScopeQuery } from '@whichone/contract';
import { ALL_TIME } from '../storage/schema.js';

/** From inclusive, to exclusive, in milliseconds since 1970. */
export interface Period {
  readonly from: number;
  readonly to: number;
}

export interface Part extends Period {
  /** Of the buckets that cover it exactly. With none, its rows must be counted. */
  readonly span?: number;
}

export function periodOf({ from, to }: ScopeQuery): Period {
  return {
    from: from === undefined ? -ALL_TIME : parseMoment(from),
    to: to === undefined ? ALL_TIME : parseMoment(to),
  };
}

/** The longest buckets in the middle, shorter ones beside them, and what is left at the two ends. */
export function cover({ from, to }: Period, [span, ...shorter]: readonly number[]): Part[] {
  if (from >= to) return [];
  if (span === undefined) return [{ from, to }];
  const whole = { span, from: Math.ceil(from / span) * span, to: Math.floor(to / span) * span };
  if (whole.from >= whole.to) return cover({ from, to }, shorter);
  return [...cover({ from, to: whole.from }, shorter), whole, ...cover({ from: whole.to, to }, shorter)];
}
