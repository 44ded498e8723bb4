import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { formatNumber } from '../ui/format.js';
import type { Measure } from './measures.js';
import type { Bucket } from './report.js';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

interface Props {
  readonly title: string;
  readonly measures: readonly Measure[];
  readonly buckets: readonly Bucket[];
  /** For measures that do not add up. Otherwise they are stacked. */
  readonly isSideBySide?: boolean;
  /** Without axes. */
  readonly isSmall?: boolean;
}

export function TimeChart({ title, measures, buckets, isSideBySide, isSmall }: Props): ReactNode {
  const navigate = useNavigate();

  function draw({ label, tone, read, link }: Measure): ReactNode {
    // A bar's index leaves out the empty bars before it, so only its payload says which bucket it is.
    const open = ({ payload }: { payload?: Bucket }): void => {
      if (payload) void navigate(link(payload.scope));
    };
    return (
      <Bar
        key={label}
        name={label}
        dataKey={({ figures }: Bucket) => (figures ? read(figures) : 0)}
        isAnimationActive={false}
        stackId={isSideBySide ? undefined : 'all'}
        fill={`var(--${tone}-mark)`}
        maxBarSize={36}
        cursor="pointer"
        onClick={open}
      />
    );
  }

  const format = measures[0]?.format ?? formatNumber;
  return (
    <BarChart
      responsive
      className={isSmall ? 'chart is-small' : 'chart'}
      aria-label={`${title}, over time`}
      data={buckets}
      margin={{ top: 6, right: 0, bottom: 0, left: 0 }}
      barCategoryGap="14%"
      barGap={0}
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
    </BarChart>
  );
}
