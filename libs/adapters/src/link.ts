import type { Turn } from '@whichone/client';
import type { Host, Session } from './host.js';

const DEFAULT_TIMEOUT_MS = 1000;

type Call<T> = (session: Session, options: { readonly signal: AbortSignal }) => Promise<T>;

/** By its shape, since the session may come from another copy of the client. */
export const statusOf = (error: unknown): number | undefined =>
  (error as { problem?: { status?: number } } | null)?.problem?.status;

/** One message's calls to Whichone. None of them throws, and once one finds it away no more are made. */
export class Link {
  readonly timeoutMs: number;
  /** The answer to the latest write. */
  lastTurn: Turn | undefined;
  private isAway = false;

  constructor(
    readonly session: Session,
    private readonly host: Host,
  ) {
    this.timeoutMs = host.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  }

  async write(call: Call<Turn>): Promise<Turn | undefined> {
    const turn = await this.try(call);
    this.lastTurn = turn ?? this.lastTurn;
    return turn;
  }

  /** Gives nothing if the call fails, and tells the host why. */
  async try<T>(call: Call<T>): Promise<T | undefined> {
    if (this.isAway) return undefined;
    const patience = new AbortController();
    const timer = setTimeout(() => {
      patience.abort(new DOMException(`Whichone did not answer in ${this.timeoutMs} ms`, 'TimeoutError'));
    }, this.timeoutMs);
    try {
      return await call(this.session, { signal: patience.signal });
    } catch (error) {
      this.isAway = (statusOf(error) ?? 500) >= 500;
      this.report(error);
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  report(error: unknown): void {
    if (this.host.onError) this.host.onError(error);
    else console.warn('The chat went on without Whichone:', error);
  }
}
