// The read models' thread. It reads the store by itself, so projecting, querying and exporting never hold up a turn.
import { parentPort, workerData } from 'node:worker_threads';
import { openEventStore } from '@whichone/stores';
import { Insights, InvalidFilter, type Listener, messageOf } from '@whichone/insights';
import { SessionLog } from '@whichone/engine';
import { startTelemetry, type Telemetry } from '@whichone/telemetry';
import type { Call, FromWorker, ToWorker, WorkerData } from './messages.js';

const post = (message: FromWorker): void => parentPort?.postMessage(message);
const onProblem = (problem: string): void => post({ type: 'problem', problem });

const { data, url, startedAt } = workerData as WorkerData;
const store = await openEventStore({ data, url, readOnly: true });

const telemetry: Telemetry | undefined = await startTelemetry(() => insights.status(), onProblem).catch(
  (error: unknown) => {
    onProblem(`OpenTelemetry did not start: ${messageOf(error)}`);
    return undefined;
  },
);

const listener: Listener = {
  onProblem,
  ...(telemetry && {
    onFresh: (appends) => telemetry.trace(appends),
    onTotals: (totals) => telemetry.measure(totals),
  }),
};
const insights = new Insights(new SessionLog(store), data, listener, startedAt);

async function close(): Promise<void> {
  await insights.close();
  await store.close();
  await telemetry?.shutdown();
}

function perform(call: Call): Promise<unknown> {
  switch (call.type) {
    case 'ask':
      return insights.ask(call.topic, call.reach, call.query);
    case 'caughtUp':
      return insights.caughtUp();
    case 'status':
      return insights.status();
    case 'close':
      return close();
  }
}

parentPort?.on('message', ({ id, ...call }: ToWorker) => {
  perform(call).then(
    (answer) => post({ type: 'answer', id, answer }),
    (error: unknown) =>
      post({
        type: 'refusal',
        id,
        status: error instanceof InvalidFilter ? 400 : 503,
        detail: messageOf(error),
      }),
  );
});
