import { type ActionRequest, isEvent, type SessionEvent, type Turn } from '@whichone/client';
import { v4 as uuid } from 'uuid';
import { type Link, statusOf } from './link.js';

const OURS = 'adapter:';
const KEY_REUSED = 422;

/** One try at a step of answering a message. "Stop" can reach it from this process or from any other. */
export class Action {
  private readonly id: string;
  private readonly stopped = new AbortController();
  private readonly ended = new AbortController();
  private isReported = false;

  constructor(
    private readonly link: Link,
    private readonly step: string,
  ) {
    this.id = `${OURS}${step}:${uuid()}`;
  }

  /** Aborts when the user stops it. */
  get signal(): AbortSignal {
    return this.stopped.signal;
  }

  /**
   * Reports it as running, and says whether it may go ahead. Of those who try a step after as many `failures`,
   * only one may: each sends the same key with an id of its own, and Whichone refuses all but the first.
   */
  async begin(failures: number): Promise<boolean> {
    const report = { actionId: this.id, status: 'running' } as const;
    const idempotencyKey = `${OURS}${this.step}:${failures}`;
    const turn = await this.link.try((session, call) =>
      session.reportAction(report, { ...call, idempotencyKey }).catch((error: unknown) => {
        if (statusOf(error) === KEY_REUSED) return 'taken' as const;
        throw error;
      }),
    );
    if (turn === 'taken') return false;
    this.isReported = turn !== undefined;
    if (turn) void this.watchForStop(turn.revision);
    return true;
  }

  async end(status: Exclude<ActionRequest['status'], 'running'>): Promise<void> {
    this.ended.abort();
    if (this.isReported)
      await this.link.write((session, call) => session.reportAction({ actionId: this.id, status }, call));
  }

  private async watchForStop(after: number): Promise<void> {
    const { signal } = this.ended;
    try {
      for await (const event of this.link.session.follow({ after, signal })) {
        if (isEvent(event, 'StopConfirmed') && event.data.actionId === this.id) this.stopped.abort();
      }
    } catch (error) {
      if (!signal.aborted) this.link.report(error);
    }
  }
}

export const isOurAction = (actionId: string): boolean => actionId.startsWith(OURS);

/** What became of the tries at a step. */
export interface Past {
  readonly failures: number;
  readonly isDone: boolean;
  /** What the user was told. */
  readonly text?: string;
}

/** @param after a revision from before the step's first try */
export async function pastOf(link: Link, step: string, after: number): Promise<Past> {
  const events: SessionEvent[] = [];
  await link.try(async (session, call) => {
    for await (const event of session.events({ after, ...call })) events.push(event);
  });
  const statuses = events
    .filter((event) => isEvent(event, 'ActionReported'))
    .flatMap(({ data }) => (data.actionId.startsWith(`${OURS}${step}:`) ? [data.status] : []));
  const replies = events.filter((event) => isEvent(event, 'HostReplied'));
  return {
    failures: statuses.filter((status) => status === 'failed').length,
    isDone: statuses.includes('done'),
    text: replies.find(({ data }) => data.messageId === step)?.data.text,
  };
}

/** Waits a little for a stopped action to end, and gives Whichone's words for how it did. */
export async function endOf(link: Link, actionId: string, stop: Turn): Promise<string | undefined> {
  const signal = AbortSignal.timeout(link.timeoutMs);
  try {
    for await (const event of link.session.follow({ after: stop.revision, signal })) {
      if (isEvent(event, 'ActionReported') && event.data.actionId === actionId) return event.data.reply;
    }
  } catch (error) {
    if (!signal.aborted) link.report(error);
  }
  return undefined;
}
