import type { OnProblem, ReadStatus, Signals, Telemetry } from './telemetry.js';

/** Left to itself, the SDK sends everything to localhost. Here a signal needs an exporter or an endpoint. */
export function signalsAskedFor(env: NodeJS.ProcessEnv): Signals {
  const setting = (name: string): string => env[`OTEL_${name}`]?.trim().toLowerCase() ?? '';
  const isAskedFor = (signal: 'TRACES' | 'METRICS'): boolean => {
    const exporter = setting(`${signal}_EXPORTER`);
    const endpoint = setting(`EXPORTER_OTLP_${signal}_ENDPOINT`) || setting('EXPORTER_OTLP_ENDPOINT');
    return setting('SDK_DISABLED') !== 'true' && exporter !== 'none' && (exporter !== '' || endpoint !== '');
  };
  return { traces: isAskedFor('TRACES'), metrics: isAskedFor('METRICS') };
}

/** Starts what the `OTEL_*` variables ask for. If that is nothing, the SDK is not even loaded. */
export async function startTelemetry(
  readStatus: ReadStatus,
  onProblem: OnProblem,
): Promise<Telemetry | undefined> {
  const signals = signalsAskedFor(process.env);
  if (!signals.traces && !signals.metrics) return undefined;
  const { startSdk } = await import('./sdk.js');
  return startSdk(signals, readStatus, onProblem);
}
