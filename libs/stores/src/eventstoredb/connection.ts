import { setTimeout as sleep } from 'node:timers/promises';
import {
  AccessDeniedError,
  type AllStreamRecordedEvent,
  type AppendExpectedRevision,
  BACKWARDS,
  END,
  type EventData,
  MaxAppendSizeExceededError,
  NotLeaderError,
  type Position as LogPosition,
  type ReadStreamOptions,
  type RecordedEvent,
  START,
  StreamDeletedError,
  type StreamingRead,
  streamNameFilter,
  StreamNotFoundError,
  TimeoutError,
  WrongExpectedVersionError,
} from '@eventstore/db-client';
import { StoreUnavailable } from '@whichone/engine/ports';
import pLimit from 'p-limit';
import { ANSWER_TIMEOUT_MS, messageOf } from '../errors.js';
import { NodeClient } from './node-client.js';
import type { Settings } from './settings.js';

const CONCURRENT_CALLS = 64;
const MAX_WAITING_CALLS = 10_000;
const RETRY_DELAYS_MS = [10, 100, 200];
/** Answers that another try would not change. */
const REFUSALS = [AccessDeniedError, MaxAppendSizeExceededError];
/** A follower can be behind. */
const ON_LEADER = { requiresLeader: true };

/** An operator has deleted the stream for good: it can never be read or written again. */
export class Tombstoned extends StoreUnavailable {}

/** Calls to the cluster's leader, whichever node that is. Each ends promptly, if only in `StoreUnavailable`. */
export class Connection {
  private readonly limit = pLimit({ concurrency: CONCURRENT_CALLS, rejectOnClear: true });
  private client: NodeClient;
  private closed = false;

  constructor(private readonly settings: Settings) {
    this.client = new NodeClient(settings);
  }

  /** False on a conflict. The server takes the same event ids at the same revision as done, so retries are safe. */
  append(stream: string, expectedRevision: AppendExpectedRevision, events: EventData[]): Promise<boolean> {
    return this.call(async (client) => {
      try {
        return (await client.appendToStream(stream, events, { expectedRevision, ...ON_LEADER })).success;
      } catch (error) {
        if (error instanceof WrongExpectedVersionError) return false;
        throw error;
      }
    });
  }

  read(stream: string, options: ReadStreamOptions): Promise<RecordedEvent[]> {
    return this.readWith(stream, options, all);
  }

  /** Gives `consume` the events as they arrive, and from the start again if the read has to be repeated. */
  readWith<Result>(
    stream: string,
    options: ReadStreamOptions,
    consume: (events: AsyncIterable<RecordedEvent>) => Promise<Result>,
  ): Promise<Result> {
    return this.call((client) =>
      consume(eventsOf(client, client.readStream(stream, { ...options, ...ON_LEADER }))),
    );
  }

  async readLast(stream: string): Promise<RecordedEvent | undefined> {
    const [last] = await this.read(stream, { direction: BACKWARDS, fromRevision: END, maxCount: 1 });
    return last;
  }

  /** Events of every stream, newest first. */
  readLogBefore(fromPosition: LogPosition | typeof END, maxCount: number): Promise<AllStreamRecordedEvent[]> {
    const options = { direction: BACKWARDS, fromPosition, maxCount, ...ON_LEADER } as const;
    return this.call((client) => all(eventsOf(client, client.readAll(options))));
  }

  /** Events of the streams whose names start with `prefix`, until `signal` aborts or the connection is lost. */
  async *subscribe(
    prefix: string,
    fromPosition: LogPosition | typeof START,
    signal: AbortSignal,
  ): AsyncIterable<AllStreamRecordedEvent> {
    if (signal.aborted) return;
    const { client } = this;
    const filter = streamNameFilter({ prefixes: [prefix] });
    const subscription = client.subscribeToAll({ fromPosition, filter, ...ON_LEADER }).on('error', ignore);
    const unsubscribe = (): void => void subscription.unsubscribe().catch(ignore);
    signal.addEventListener('abort', unsubscribe);
    try {
      for await (const { event } of subscription) if (event) yield event;
    } catch (error) {
      this.reconnect(client, error);
      throw unavailable(error);
    } finally {
      signal.removeEventListener('abort', unsubscribe);
      unsubscribe();
    }
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await this.client.retire();
  }

  private async call<Result>(work: (client: NodeClient) => Promise<Result>): Promise<Result> {
    if (this.limit.pendingCount >= MAX_WAITING_CALLS) throw unavailable('too many calls are waiting');
    try {
      return await this.limit(() => this.persist(work));
    } catch (error) {
      throw error instanceof StoreUnavailable ? error : unavailable('the calls ahead of this one failed');
    }
  }

  private async persist<Result>(work: (client: NodeClient) => Promise<Result>): Promise<Result> {
    const deadline = performance.now() + ANSWER_TIMEOUT_MS;
    for (let attempt = 0; ; attempt++) {
      if (this.closed) throw new StoreUnavailable('the store is closed');
      const { client } = this;
      try {
        return await within(deadline - performance.now(), work(client));
      } catch (error) {
        if (error instanceof StreamDeletedError)
          throw new Tombstoned(`EventStoreDB: ${error.streamName} was deleted`);
        if (REFUSALS.some((refusal) => error instanceof refusal)) throw unavailable(error);
        this.reconnect(client, error);
        const delay = RETRY_DELAYS_MS[attempt];
        if (delay === undefined || performance.now() + 2 * delay > deadline) {
          this.limit.clearQueue();
          throw unavailable(error);
        }
        await sleep(delay);
      }
    }
  }

  private reconnect(failed: NodeClient, error: unknown): void {
    const nodeIsOnlyBusy = error instanceof TimeoutError;
    if (failed.retired || nodeIsOnlyBusy) return;
    this.client = new NodeClient(this.settings, error instanceof NotLeaderError ? error.leader : undefined);
    void failed.retire();
  }
}

async function* eventsOf<Event>(
  client: NodeClient,
  read: StreamingRead<{ event?: Event }>,
): AsyncIterable<Event> {
  try {
    for await (const { event } of read.on('error', ignore)) if (event) yield event;
  } catch (error) {
    if (!(error instanceof StreamNotFoundError)) throw error;
  } finally {
    // Leaving the loop early does not end the call.
    if (!read.readableEnded) void read.cancel().catch(ignore);
  }
  if (client.retired) throw new Error('a read was cut short');
}

async function all<Event>(events: AsyncIterable<Event>): Promise<Event[]> {
  const list: Event[] = [];
  for await (const event of events) list.push(event);
  return list;
}

/** The client gives reads and discovery no deadline. */
function within<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer in ${ANSWER_TIMEOUT_MS} ms`)), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function unavailable(cause: unknown): StoreUnavailable {
  return new StoreUnavailable(`EventStoreDB: ${messageOf(cause)}`);
}

function ignore(): void {
  // Whoever iterates gets the error. One that comes after they have stopped would be uncaught.
}
