import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { formatNumber } from '../ui/format.js';
import type { Measure } from './measures.js';
import type { Bucket } from './report.js';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

interface Props {
  readonly title: string;
  readonly measures: readonly Measure[];
  readonly buckets: readonly Bucket[];
  /** For measures that do not add up. Otherwise they are stacked bars. */
  readonly asLines?: boolean;
  /** Without axes. */
  readonly isSmall?: boolean;
}

export function TimeChart({ title, measures, buckets, asLines, isSmall }: Props): ReactNode {
  const navigate = useNavigate();

  function draw({ label, tone, read, link }: Measure): ReactNode {
    const colour = `var(--${tone}-mark)`;
    const series = {
      name: label,
      dataKey: ({ figures }: Bucket) => (figures ? read(figures) : asLines ? null : 0),
      isAnimationActive: false,
    };
    const open = (_: unknown, index: number): void => {
      const bucket = buckets[index];
      if (bucket) void navigate(link(bucket.scope));
    };
    return asLines ? (
      <Line key={label} {...series} stroke={colour} strokeWidth={2} dot={{ r: 2, fill: colour }} />
    ) : (
      <Bar
        key={label}
        {...series}
        stackId="all"
        fill={colour}
        maxBarSize={36}
        cursor="pointer"
        onClick={open}
      />
    );
  }

  const format = measures[0]?.format ?? formatNumber;
  return (
    <ComposedChart
      responsive
      className={isSmall ? 'chart is-small' : 'chart'}
      aria-label={`${title}, over time`}
      data={buckets}
      margin={{ top: 6, right: 0, bottom: 0, left: 0 }}
      barCategoryGap="14%"
    >
      {!isSmall && <CartesianGrid vertical={false} stroke="var(--line)" />}
      <XAxis dataKey="label" hide={isSmall} tickLine={false} axisLine={false} minTickGap={16} scale="band" />
      <YAxis
        hide={isSmall}
        width={36}
        tickLine={false}
        axisLine={false}
        allowDecimals={false}
        niceTicks="snap125"
        tickCount={6}
        tickFormatter={(value: number) => COMPACT.format(value)}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={false}
        separator=": "
        itemSorter={({ name }) => measures.findIndex(({ label }) => label === name)}
        formatter={(value) => format(Number(value))}
      />
      {measures.map(draw)}
    </ComposedChart>
  );
}
