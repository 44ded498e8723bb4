import type { Meter } from '@opentelemetry/api';
import type { Totals } from '@whichone/insights';
import { type Histogram, HISTOGRAMS, SCALARS } from './metrics.js';
import type { ReadStatus } from './telemetry.js';

/**
 * Counters and gauges are read from the status whenever the SDK collects, so a restart counts nothing twice.
 *
 * @param sentBefore the totals to count from, if not from nothing
 */
export function observeScalars(
  meter: Meter,
  readStatus: ReadStatus,
  sentBefore: () => Totals | undefined,
): void {
  const observed = SCALARS.map((metric) => {
    const options = { description: metric.help, unit: unitOf(metric.name) };
    const instrument =
      metric.type === 'counter'
        ? meter.createObservableCounter(metric.name, options)
        : meter.createObservableGauge(metric.name, options);
    return { metric, instrument };
  });
  meter.addBatchObservableCallback(
    async (result) => {
      const status = await readStatus();
      for (const { metric, instrument } of observed) {
        const sent = metric.type === 'counter' ? metric.read({ ...status, totals: sentBefore() }) : [];
        for (const [index, [labels, value]] of metric.read(status).entries())
          result.observe(instrument, value - (sent[index]?.[1] ?? 0), labels);
      }
    },
    observed.map(({ instrument }) => instrument),
  );
}

/**
 * OpenTelemetry has no observable histogram. So these are given what the totals have gained since the last
 * time, and begin with the process, as histograms usually do.
 */
export function histogramFeed(meter: Meter): (totals: Totals) => void {
  const fed = HISTOGRAMS.map((metric) => ({
    metric,
    instrument: meter.createHistogram(metric.name, {
      description: metric.help,
      unit: unitOf(metric.name),
      advice: { explicitBucketBoundaries: metric.bounds.map((bound) => bound / metric.divisor) },
    }),
  }));
  let before: Totals | undefined;
  return (totals) => {
    for (const { metric, instrument } of fed) {
      for (const { labels, value, times } of gains(metric, before ?? totals, totals))
        for (let time = 0; time < times; time++) instrument.record(value / metric.divisor, labels);
    }
    before = totals;
  };
}

function gains(metric: Histogram, before: Totals, after: Totals) {
  const earlier = metric.read(before).map(([, { values }]) => new Map(values));
  return metric
    .read(after)
    .flatMap(([labels, { values }], index) =>
      values.map(([value, count]) => ({ labels, value, times: count - (earlier[index]?.get(value) ?? 0) })),
    );
}

const unitOf = (name: string): string => (name.endsWith('_seconds') ? 's' : '');
