import { defaultTextMapGetter, metrics, ROOT_CONTEXT, trace } from '@opentelemetry/api';
import { core, NodeSDK, resources } from '@opentelemetry/sdk-node';
import { histogramFeed, observeScalars } from './instruments.js';
import { Spans } from './spans.js';
import type { ReadStatus, Signals, Telemetry } from './telemetry.js';

const NAME = 'whichone';

export function startSdk(signals: Signals, readStatus: ReadStatus): Telemetry {
  const sdk = new NodeSDK({
    resource: resources.defaultResource().merge(resources.resourceFromAttributes({ 'service.name': NAME })),
    // No cloud's detector, which would call a metadata address, and not the process's: its arguments may hold a password.
    resourceDetectors: [resources.hostDetector, resources.envDetector],
    logRecordProcessors: [],
    ...(!signals.traces && { spanProcessors: [] }),
    ...(!signals.metrics && { metricReaders: [] }),
  });
  sdk.start();

  const meter = metrics.getMeter(NAME);
  observeScalars(meter, readStatus);
  const propagator = new core.W3CTraceContextPropagator();
  const spans = new Spans(trace.getTracer(NAME), (traceparent) =>
    propagator.extract(ROOT_CONTEXT, { traceparent }, defaultTextMapGetter),
  );
  return {
    trace: (appends) => {
      if (signals.traces) for (const append of appends) spans.record(append);
    },
    measure: histogramFeed(meter),
    shutdown: () => sdk.shutdown(),
  };
}
