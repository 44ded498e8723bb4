import {
  type Attributes,
  type Context,
  SpanKind,
  SpanStatusCode,
  trace,
  type Tracer,
} from '@opentelemetry/api';
import type { EventData, RecordedEvent } from '@whichone/contract';
import { findEvent } from '@whichone/conversation';
import type { RecordedAppend } from '@whichone/engine';
import { LRUCache } from 'lru-cache';

/** A trace that has long been closed gains nothing from a late span. */
const OLDEST_MS = 5 * 60_000;
const OPEN_CALLS_KEPT = 10_000;

type CallEnd = Extract<
  RecordedEvent,
  { type: Exclude<`GroundingLlm${string}` & keyof EventData, 'GroundingLlmCalled'> }
>;

interface OpenCall {
  readonly at: number;
  readonly attributes: Attributes;
}

const endsCall = (event: RecordedEvent): event is CallEnd =>
  event.type.startsWith('GroundingLlm') && event.type !== 'GroundingLlmCalled';

/** Makes a span of each completed turn, and within it one of its model call. No attribute holds anyone's words. */
export class Spans {
  private readonly openCalls = new LRUCache<string, OpenCall>({ max: OPEN_CALLS_KEPT });

  constructor(
    private readonly tracer: Tracer,
    private readonly contextOf: (traceparent: string | undefined) => Context,
  ) {}

  record({ tenant, sessionId, envelope, events }: RecordedAppend): void {
    const at = Date.parse(envelope.at);
    if (Date.now() - at > OLDEST_MS) return;
    const called = findEvent(events, 'GroundingLlmCalled');
    if (called) this.openCalls.set(called.callId, { at, attributes: callAttributes(called) });

    const completed = findEvent(events, 'TurnCompleted');
    if (!completed) return;
    const callEnd = events.find(endsCall);
    const call = callEnd && this.openCalls.get(callEnd.data.callId);
    const conversation = { 'gen_ai.conversation.id': sessionId, 'whichone.tenant': tenant ?? undefined };
    const host = this.contextOf(envelope.traceparent);
    const turn = this.tracer.startSpan(
      'whichone turn',
      {
        startTime: new Date(Math.min(at - completed.elapsedMs, call?.at ?? at)),
        attributes: { ...conversation, 'whichone.turn': envelope.turn, ...turnAttributes(completed) },
      },
      host,
    );

    if (callEnd) {
      const { data } = callEnd;
      const errorType = errorTypeOf(callEnd);
      const span = this.tracer.startSpan(
        `chat ${data.model}`,
        {
          kind: SpanKind.CLIENT,
          startTime: new Date(call?.at ?? at - ('durationMs' in data ? data.durationMs : 0)),
          attributes: {
            ...conversation,
            ...call?.attributes,
            ...endAttributes(callEnd),
            'error.type': errorType,
          },
        },
        trace.setSpan(host, turn),
      );
      if (errorType) span.setStatus({ code: SpanStatusCode.ERROR });
      span.end(new Date(at));
      this.openCalls.delete(data.callId);
    }
    turn.end(new Date(at));
  }
}

function turnAttributes({
  outcome,
  rule,
  rulesVersion,
  locale,
  pack,
}: EventData['TurnCompleted']): Attributes {
  return {
    'whichone.rule': rule,
    'whichone.rules_version': rulesVersion,
    'whichone.locale': locale,
    'whichone.pack': pack,
    'whichone.outcome.kind': outcome.kind,
    ...('reason' in outcome && { 'whichone.outcome.reason': outcome.reason }),
    ...('question' in outcome && { 'whichone.outcome.question': outcome.question }),
    ...('options' in outcome && { 'whichone.outcome.options': outcome.options.length }),
    ...('rest' in outcome && { 'whichone.outcome.has_rest': true }),
    ...('scope' in outcome && { 'whichone.outcome.scope': outcome.scope }),
    ...('via' in outcome && {
      'whichone.outcome.source': outcome.source,
      'whichone.outcome.via': outcome.via,
    }),
  };
}

function callAttributes({ provider, set, candidateIds }: EventData['GroundingLlmCalled']): Attributes {
  return {
    'gen_ai.provider.name': provider,
    'whichone.grounding.set': set,
    'whichone.grounding.candidates': candidateIds.length,
  };
}

function endAttributes({ type, data }: CallEnd): Attributes {
  return {
    'gen_ai.operation.name': 'chat',
    'gen_ai.request.model': data.model,
    'whichone.grounding.event': type,
    ...('durationMs' in data && {
      'gen_ai.usage.input_tokens': data.inputTokens,
      'gen_ai.usage.output_tokens': data.outputTokens,
    }),
  };
}

function errorTypeOf(end: CallEnd): string | undefined {
  switch (end.type) {
    case 'GroundingLlmFailed':
      return end.data.cause;
    case 'GroundingLlmTimedOut':
      return 'timeout';
    case 'GroundingLlmAbandoned':
      return 'abandoned';
    default:
      return undefined;
  }
}
