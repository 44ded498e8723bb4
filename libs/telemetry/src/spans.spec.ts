import { ROOT_CONTEXT } from '@opentelemetry/api';
import { tracing } from '@opentelemetry/sdk-node';
import { openMemoryStore } from '@whichone/stores';
import { SessionLog } from '@whichone/engine';
import fc from 'fast-check';
import { conversations, play } from '../../../test/support/conversations.js';
import { Spans } from './spans.js';

async function spansOf(startAt) {
  const exporter = new tracing.InMemorySpanExporter();
  const provider = new tracing.BasicTracerProvider({
    spanProcessors: [new tracing.SimpleSpanProcessor(exporter)],
  });
  const spans = new Spans(provider.getTracer('test'), () => ROOT_CONTEXT);
  const store = await openMemoryStore();
  const log = new SessionLog(store);
  const types = [];
  for (const [index, moves] of fc.sample(conversations, { seed: 1, numRuns: 30 }).entries()) {
    await play(log, `s${index}`, moves, { startAt });
    for await (const append of log.history(`s${index}`)) {
      spans.record(append);
      types.push(...append.events.map(({ type }) => type));
    }
  }
  await Promise.all([store.close(), provider.forceFlush()]);
  return { types, spans: exporter.getFinishedSpans() };
}

test('every turn has a span, and every model call one inside it, however it ended', async () => {
  const { types, spans } = await spansOf(Date.now());
  const turns = spans.filter(({ name }) => name === 'whichone turn');
  const calls = spans.filter(({ name }) => name === 'chat held');
  expect(types).toEqual(expect.arrayContaining(['GroundingLlmSuperseded', 'GroundingLlmAbandoned']));
  expect(turns).toHaveLength(types.filter((type) => type === 'TurnCompleted').length);
  expect(calls).toHaveLength(types.filter((type) => type === 'GroundingLlmCalled').length);

  const ms = ([seconds, nanoseconds]) => seconds * 1000 + nanoseconds / 1e6;
  for (const call of calls) {
    const turn = turns.find((span) => span.spanContext().spanId === call.parentSpanContext.spanId);
    expect(ms(call.startTime)).toBeGreaterThanOrEqual(ms(turn.startTime));
    expect(ms(call.endTime)).toBeLessThanOrEqual(ms(turn.endTime));
    expect(call.attributes['gen_ai.provider.name']).toBe('test');
  }
});

test('old events make no spans', async () => {
  const { types, spans } = await spansOf(Date.now() - 86_400_000);
  expect(types).toContain('TurnCompleted');
  expect(spans).toEqual([]);
});
