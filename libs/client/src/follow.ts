import { createParser } from 'eventsource-parser';
import { backOff, mayRetry } from './http/backoff.js';
import type { CallOptions, Transport } from './http/transport.js';
import { tolerateEvent } from './tolerate.js';
import type { SessionEvent } from './types.js';

export interface FollowOptions extends CallOptions {
  /** The last revision that you have. Left out, the stream starts at the first event. */
  readonly after?: number;
  /** Told when the stream opens, and when it breaks and is about to be resumed. */
  readonly onConnection?: (isOpen: boolean) => void;
}

/** Resumes from the last event that it gave, for as long as the failures are of a kind that passes. */
export async function* follow(
  transport: Transport,
  path: string,
  { after, signal, onConnection }: FollowOptions,
): AsyncGenerator<SessionEvent, void> {
  for (let failures = 0; ; failures++) {
    // `EventSource` will not do: it cannot send a key.
    const arrived: string[] = [];
    const parser = createParser({ onEvent: ({ data }) => arrived.push(data) });
    const headers = {
      accept: 'text/event-stream',
      ...(after !== undefined && { 'last-event-id': String(after) }),
    };
    let failure: unknown;
    try {
      for await (const chunk of transport.stream({ method: 'GET', path, headers, signal })) {
        if (chunk === '') onConnection?.(true);
        else parser.feed(chunk);
        for (const data of arrived.splice(0)) {
          const event = tolerateEvent(JSON.parse(data) as SessionEvent);
          signal?.throwIfAborted();
          failures = 0;
          after = event.revision;
          yield event;
          if (event.type === 'SessionErased') return;
        }
      }
    } catch (error) {
      if (!mayRetry(error)) throw error;
      failure = error;
    }
    onConnection?.(false);
    await backOff(failures, failure, signal);
  }
}
