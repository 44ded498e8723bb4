import { signalsAskedFor } from './start-telemetry.js';

const endpoint = 'http://127.0.0.1:1';

test.each([
  [{}, false, false],
  [{ OTEL_SERVICE_NAME: 'chat', OTEL_EXPORTER_OTLP_ENDPOINT: ' ' }, false, false],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: endpoint }, true, true],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: endpoint, OTEL_TRACES_EXPORTER: 'none' }, false, true],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: endpoint, OTEL_SDK_DISABLED: 'TRUE' }, false, false],
  [{ OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: endpoint }, false, true],
  [{ OTEL_TRACES_EXPORTER: 'console' }, true, false],
])('%j asks for traces: %s, and metrics: %s', (env, traces, metrics) => {
  expect(signalsAskedFor(env)).toEqual({ traces, metrics });
});
