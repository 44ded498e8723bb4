import { defaultTextMapGetter, metrics, ROOT_CONTEXT, trace } from '@opentelemetry/api';
import { core, NodeSDK, resources } from '@opentelemetry/sdk-node';
import type { Totals } from '@whichone/insights';
import { reportFailures } from './failures.js';
import { histogramFeed, observeScalars } from './instruments.js';
import { Spans } from './spans.js';
import type { OnProblem, ReadStatus, Signals, Telemetry } from './telemetry.js';

const NAME = 'whichone';
const PROMETHEUS_HOST = 'OTEL_EXPORTER_PROMETHEUS_HOST';
const TEMPORALITY = 'OTEL_EXPORTER_OTLP_METRICS_TEMPORALITY_PREFERENCE';

export function startSdk(signals: Signals, readStatus: ReadStatus, onProblem: OnProblem): Telemetry {
  reportFailures(onProblem);
  // OTEL_METRICS_EXPORTER=prometheus opens a port that asks for no key, and by default the SDK binds every interface.
  process.env[PROMETHEUS_HOST] = core.getStringFromEnv(PROMETHEUS_HOST) ?? '127.0.0.1';
  const sdk = new NodeSDK({
    resource: resources.defaultResource().merge(resources.resourceFromAttributes({ 'service.name': NAME })),
    // A cloud's detector would call a metadata address, and the process's would send a password in --store.
    resourceDetectors: [resources.hostDetector, resources.envDetector],
    logRecordProcessors: [],
    ...(!signals.traces && { spanProcessors: [] }),
    ...(!signals.metrics && { metricReaders: [] }),
  });
  sdk.start();

  const meter = metrics.getMeter(NAME);
  const feedHistograms = histogramFeed(meter);
  // The SDK's first delta is all that it observes, which an earlier process has already sent.
  const sendsDeltas = core.getStringFromEnv(TEMPORALITY)?.trim().toLowerCase() === 'delta';
  let firstTotals: Totals | undefined;
  observeScalars(meter, readStatus, () => (sendsDeltas ? firstTotals : undefined));

  const propagator = new core.W3CTraceContextPropagator();
  const spans = new Spans(trace.getTracer(NAME), (traceparent) =>
    propagator.extract(ROOT_CONTEXT, { traceparent }, defaultTextMapGetter),
  );
  return {
    trace: (appends) => {
      if (signals.traces) for (const append of appends) spans.record(append);
    },
    measure: (totals) => {
      firstTotals ??= totals;
      feedHistograms(totals);
    },
    shutdown: () => sdk.shutdown().catch(core.globalErrorHandler),
  };
}
