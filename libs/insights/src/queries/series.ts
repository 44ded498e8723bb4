import type { AnalyticsQuery, Interval, SeriesPoint } from '@whichone/client';
import { InvalidFilter } from '../errors.js';
import { Tally } from '../projection/tally.js';
import type { Labels } from '../storage/labels.js';
import { HOUR, MINUTE } from '../storage/schema.js';
import { type Period, periodOf } from './conditions.js';
import { figuresOf } from './figures.js';

const DAY = 24 * HOUR;
const A_MONDAY = Date.parse('1970-01-05');
const MOST_POINTS = 5000;

export const INTERVALS: Readonly<Record<Interval, number>> = {
  minute: MINUTE,
  hour: HOUR,
  day: DAY,
  week: 7 * DAY,
};
export const GROUP_BY_TAG = 'tag:';

interface Point {
  readonly start: number;
  readonly group: string | null;
  readonly tally: Tally;
}

/** A tally for each interval and group. With neither, there is one for everything. */
export class Series {
  private readonly points = new Map<string, Point>();
  private readonly groups = new Map<number, string | null>();
  private readonly period: Period;
  private readonly length: number | undefined;
  private readonly tagKey: string | undefined;

  constructor(
    private readonly labels: Labels,
    query: AnalyticsQuery,
  ) {
    this.period = periodOf(query);
    this.length = query.interval && INTERVALS[query.interval];
    this.tagKey = query.groupBy?.slice(GROUP_BY_TAG.length);
  }

  /** @throws InvalidFilter */
  tallyOf({ at, tags }: { at: number; tags: number }): Tally {
    const start = this.length ? A_MONDAY + Math.floor((at - A_MONDAY) / this.length) * this.length : 0;
    const group = this.groupOf(tags);
    const key = group === null ? String(start) : `${start} ${group}`;
    let point = this.points.get(key);
    if (!point) this.points.set(key, (point = { start, group, tally: new Tally() }));
    if (this.points.size > MOST_POINTS) {
      throw new InvalidFilter(
        `${this.length ? 'interval' : 'groupBy'} gives over ${MOST_POINTS} points: ask for a longer interval, a shorter period or fewer groups`,
      );
    }
    return point.tally;
  }

  total(): Tally {
    return [...this.points.values()].reduce((sum, { tally }) => sum.addAll(tally.toJSON()), new Tally());
  }

  toPoints(): SeriesPoint[] {
    const { length, period } = this;
    return [...this.points.values()].sort(byTimeAndGroup).map(({ start, group, tally }) => ({
      ...(length !== undefined && {
        from: new Date(Math.max(start, period.from)).toISOString(),
        to: new Date(Math.min(start + length, period.to)).toISOString(),
      }),
      ...(this.tagKey !== undefined && { group }),
      ...figuresOf(tally),
    }));
  }

  private groupOf(label: number): string | null {
    if (this.tagKey === undefined) return null;
    let group = this.groups.get(label);
    if (group === undefined) {
      group = new Map(Object.entries(this.labels.tags(label))).get(this.tagKey) ?? null;
      this.groups.set(label, group);
    }
    return group;
  }
}

function byTimeAndGroup(a: Point, b: Point): number {
  if (a.start !== b.start) return a.start - b.start;
  return b.group === null || (a.group !== null && a.group < b.group) ? -1 : 1;
}
