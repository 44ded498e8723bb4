import type { Distribution, Status } from '@whichone/insights';
import { type Histogram, HISTOGRAMS, type Labels, SCALARS } from './metrics.js';

export const PROMETHEUS_TEXT = 'text/plain; version=0.0.4; charset=utf-8';

/** Every metric, in Prometheus' text format. It needs none of the OpenTelemetry SDK. */
export function toPrometheus(status: Status): string {
  const { totals } = status;
  const scalars = SCALARS.flatMap((metric) => {
    const name = metric.type === 'counter' ? `${metric.name}_total` : metric.name;
    const samples = metric.read(status).map(([labels, value]) => sample(name, labels, value));
    return [heading(name, metric.type, metric.help), ...samples];
  });
  const histograms = HISTOGRAMS.flatMap((metric) => [
    heading(metric.name, 'histogram', metric.help),
    ...(totals ? metric.read(totals) : []).flatMap(([labels, values]) => histogram(metric, labels, values)),
  ]);
  return [...scalars, ...histograms].join('');
}

const heading = (name: string, type: string, help: string): string =>
  `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n`;

function sample(name: string, labels: Labels, value: number): string {
  const pairs = Object.entries(labels).map(([key, label]) => `${key}="${label}"`);
  return `${name}${pairs.length > 0 ? `{${pairs.join()}}` : ''} ${value}\n`;
}

function histogram(
  { name, bounds, divisor }: Histogram,
  labels: Labels,
  { sum, values }: Distribution,
): string[] {
  const upTo = (bound: number): number =>
    values.reduce((all, [value, count]) => all + (value <= bound ? count : 0), 0);
  return [
    ...bounds.map((bound) =>
      sample(`${name}_bucket`, { ...labels, le: String(bound / divisor) }, upTo(bound)),
    ),
    sample(`${name}_bucket`, { ...labels, le: '+Inf' }, upTo(Infinity)),
    sample(`${name}_sum`, labels, sum / divisor),
    sample(`${name}_count`, labels, upTo(Infinity)),
  ];
}
