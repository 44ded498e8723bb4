import { type AnalyticsQuery, GROUP_BY_TAG, type Interval, type SeriesPoint } from '@whichone/contract';
import { InvalidFilter } from '../errors.js';
import { DAY, HOUR, MINUTE, type Segment, startOf, tenantOf } from '../storage/schema.js';
import { Tally } from '../tally.js';
import { figuresOf } from './figures.js';
import type { Scope } from './scope.js';

const A_MONDAY = Date.parse('1970-01-05');
const MOST_POINTS = 5000;
const LENGTHS: Readonly<Record<Interval, number>> = { minute: MINUTE, hour: HOUR, day: DAY, week: 7 * DAY };

type Group = string | null;

interface Point {
  readonly start: number;
  readonly group: Group;
  readonly tally: Tally;
}

/** A tally for each interval and group. With neither, there is one for everything. */
export class Series {
  /** Of an interval. */
  readonly length: number | undefined;
  private readonly points = new Map<string, Point>();
  private readonly groupOf: ((segment: Segment) => Group) | undefined;

  constructor(
    private readonly scope: Scope,
    { interval, groupBy }: AnalyticsQuery,
  ) {
    this.length = interval && LENGTHS[interval];
    this.groupOf = groupBy === undefined ? undefined : groupingBy(groupBy, scope);
  }

  /** @throws InvalidFilter */
  tallyOf(segment: Segment): Tally {
    const start = this.length ? A_MONDAY + startOf(segment.at - A_MONDAY, this.length) : 0;
    const group = this.groupOf?.(segment) ?? null;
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
    return [...this.points.values()].reduce((sum, { tally }) => sum.addTally(tally), new Tally());
  }

  toPoints(): SeriesPoint[] {
    const { length } = this;
    const { period } = this.scope;
    const filled = [...this.points.values()].filter(({ tally }) => !tally.isEmpty);
    return filled.sort(byTimeAndGroup).map(({ start, group, tally }) => ({
      ...(length !== undefined && {
        from: new Date(Math.max(start, period.from)).toISOString(),
        to: new Date(Math.min(start + length, period.to)).toISOString(),
      }),
      ...(this.groupOf && { group }),
      ...figuresOf(tally),
    }));
  }
}

function groupingBy(groupBy: string, { models }: Scope): (segment: Segment) => Group {
  if (groupBy === 'tenant') return tenantOf;
  if (groupBy === 'locale') return ({ locale }) => locale;
  const key = groupBy.slice(GROUP_BY_TAG.length);
  const values = new Map<number, Group>();
  return ({ tags }) => {
    if (!values.has(tags))
      values.set(tags, new Map(Object.entries(models.attributes.tags(tags))).get(key) ?? null);
    return values.get(tags) ?? null;
  };
}

function byTimeAndGroup(a: Point, b: Point): number {
  if (a.start !== b.start) return a.start - b.start;
  return b.group === null || (a.group !== null && a.group < b.group) ? -1 : 1;
}
