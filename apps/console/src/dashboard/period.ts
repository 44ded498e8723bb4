import type { Interval } from '@whichone/client';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const LENGTHS: Readonly<Record<Interval, number>> = { minute: MINUTE, hour: HOUR, day: DAY, week: 7 * DAY };
/** The API's weeks start on Mondays, and this is the first of them. */
const EPOCH = Date.UTC(1970, 0, 5);
const MOST_BUCKETS = 120;

/** Each ends with the bucket that is under way. */
export const PRESETS = {
  '1h': { label: 'Last hour', interval: 'minute', buckets: 60 },
  '24h': { label: 'Last 24 hours', interval: 'hour', buckets: 24 },
  '7d': { label: 'Last 7 days', interval: 'day', buckets: 7 },
  '30d': { label: 'Last 30 days', interval: 'day', buckets: 30 },
  '90d': { label: 'Last 90 days', interval: 'day', buckets: 90 },
} as const;

export interface Period {
  readonly from: string;
  readonly to: string;
  readonly interval: Interval;
}

const iso = (time: number): string => new Date(time).toISOString();

function startOfBucket(time: number, interval: Interval): number {
  return Math.floor((time - EPOCH) / LENGTHS[interval]) * LENGTHS[interval] + EPOCH;
}

export function presetPeriod(
  { interval, buckets }: (typeof PRESETS)[keyof typeof PRESETS],
  now: number,
): Period {
  const end = startOfBucket(now, interval) + LENGTHS[interval];
  return { from: iso(end - buckets * LENGTHS[interval]), to: iso(end), interval };
}

/** With the finest interval that still leaves the bars wide enough to see. */
export function customPeriod(from: string, to: string): Period {
  const span = Date.parse(to) - Date.parse(from);
  const fits = (['minute', 'hour', 'day'] as const).find(
    (interval) => span / LENGTHS[interval] <= MOST_BUCKETS,
  );
  return { from, to, interval: fits ?? 'week' };
}

/** Every bucket of the period, or its last thousand, cut to the period as the API cuts them. */
export function bucketsOf({ from, to, interval }: Period): { from: string; to: string }[] {
  const [first, end, length] = [Date.parse(from), Date.parse(to), LENGTHS[interval]];
  const buckets = [];
  for (
    let start = startOfBucket(Math.max(first, end - 1000 * length), interval);
    start < end;
    start += length
  ) {
    buckets.push({ from: iso(Math.max(start, first)), to: iso(Math.min(start + length, end)) });
  }
  return buckets;
}

/** Days and weeks are the API's, in UTC. Hours and minutes read better on the reader's own clock. */
export function bucketLabel(from: string, interval: Interval): string {
  const options: Intl.DateTimeFormatOptions =
    LENGTHS[interval] < DAY
      ? {
          weekday: interval === 'hour' ? 'short' : undefined,
          hour: '2-digit',
          minute: '2-digit',
          hourCycle: 'h23',
        }
      : { month: 'short', day: 'numeric', timeZone: 'UTC' };
  return new Date(from).toLocaleString(undefined, options);
}
