import { setImmediate as nextTick } from 'node:timers/promises';
import { type EndPoint, EventStoreDBClient } from '@eventstore/db-client';
import { ANSWER_TIMEOUT_MS } from '../errors.js';
import type { Settings } from './settings.js';

/** The client, tied to one node. When that node fails us, `Connection` retires it and makes another. */
export class NodeClient extends EventStoreDBClient {
  retired = false;

  /** Selects the plain Append call. BatchAppend has no deadline, and would wait for ever on a silent server. */
  protected override supports = (): Promise<boolean> => Promise.resolve(false);

  /** The client's own reconnection leaves a rejection unhandled when a call fails during a failing discovery. */
  protected override handleError = (): Promise<void> => Promise.resolve();

  constructor({ hosts, gossip, tuning, channel, login }: Settings, leader?: EndPoint) {
    const options = { ...tuning, defaultDeadline: ANSWER_TIMEOUT_MS };
    if (gossip && !leader)
      super({ ...options, endpoints: [...hosts], maxDiscoverAttempts: 1 }, channel, login);
    else super({ ...options, endpoint: leader ?? hosts[0] }, channel, login);
  }

  /** Ends its reads and subscriptions, which look as if they had finished: check `retired` after each. */
  async retire(): Promise<void> {
    this.retired = true;
    const channel = await this.getChannel().catch(() => undefined);
    // Calls that were waiting for the channel throw, uncaught, if it closes before they have started.
    await nextTick();
    void this.dispose();
    channel?.close();
  }
}
