import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import type { RecordedEvent } from '@whichone/contract';
import type { FastifyReply } from 'fastify';
import { tenantOf } from '../access/gate.js';
import { DRAINING } from '../core.module.js';
import { Problem } from '../http/problem.js';
import { whenClosed } from '../http/when-closed.js';

export const EVENT_STREAM = 'text/event-stream';
export const STREAM_LIMITS = Symbol('stream limits');

export interface StreamLimits {
  readonly maxOpen: number;
  /** 0 leaves a tenant free to open all that there are. */
  readonly maxOpenForTenant: number;
  /** Keeps proxies from closing a quiet stream, and lets a client tell it from a dead one. */
  readonly heartbeatMs: number;
  /** A reader that takes nothing for this long is dropped. It can resume where it stopped. */
  readonly stallMs: number;
}

const HEADERS = {
  'content-type': `${EVENT_STREAM}; charset=utf-8`,
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

type Follow = (signal: AbortSignal) => Promise<AsyncIterable<RecordedEvent>>;

/** Server-sent events. Each is taken from its source only once the reader has taken those before it. */
@Injectable()
export class EventStreams {
  /** Each with its tenant. */
  private readonly open = new Map<AbortController, string | undefined>();

  constructor(
    @Inject(STREAM_LIMITS) private readonly limits: StreamLimits,
    @Inject(DRAINING) draining: AbortSignal,
  ) {
    draining.addEventListener('abort', () => this.open.forEach((_tenant, stream) => stream.abort()));
  }

  /** Nothing is sent until `follow` resolves, so its errors are still answered as problems. */
  async serve(reply: FastifyReply, follow: Follow): Promise<void> {
    const tenant = tenantOf(reply.request);
    this.assertRoom(tenant);
    const stream = new AbortController();
    this.open.set(stream, tenant);
    whenClosed(reply, () => stream.abort());
    try {
      const events = await follow(stream.signal);
      await this.send(events, reply.hijack().raw, stream.signal);
    } catch (error) {
      if (!stream.signal.aborted) throw error;
      reply.hijack().raw.destroy();
    } finally {
      this.open.delete(stream);
    }
  }

  private assertRoom(tenant: string | undefined): void {
    const { maxOpen, maxOpenForTenant } = this.limits;
    const own = [...this.open.values()].filter((each) => each === tenant).length;
    if (tenant !== undefined && maxOpenForTenant > 0 && own >= maxOpenForTenant)
      throw new Problem(429, `tenant ${tenant} is at its limit of event streams: ${own} are open`);
    if (this.open.size >= maxOpen) throw new Problem(503, `too many event streams: ${maxOpen} are open`);
  }

  private async send(
    events: AsyncIterable<RecordedEvent>,
    response: ServerResponse,
    signal: AbortSignal,
  ): Promise<void> {
    const beat = (): unknown => response.writableNeedDrain || response.write(':\n\n');
    response.writeHead(200, HEADERS);
    beat();
    const heartbeat = setInterval(beat, this.limits.heartbeatMs);
    try {
      for await (const event of events) {
        if (response.write(`id: ${event.revision}\ndata: ${JSON.stringify(event)}\n\n`)) continue;
        const stall = setTimeout(() => response.destroy(), this.limits.stallMs);
        await once(response, 'drain', { signal }).finally(() => clearTimeout(stall));
      }
      response.end();
    } finally {
      clearInterval(heartbeat);
    }
  }
}
