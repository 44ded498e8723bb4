/** Runs `warm` at once, and again whenever the model has not answered for `idleMs`. One runs at a time. */
export class Warmer {
  private readonly stopped = new AbortController();
  private readonly idle: NodeJS.Timeout;
  private isWarming = false;

  constructor(
    private readonly warm: (signal: AbortSignal) => Promise<unknown>,
    idleMs: number,
  ) {
    this.idle = setInterval(() => this.warmNow(), idleMs).unref();
    this.warmNow();
  }

  warmNow(): void {
    if (this.isWarming || this.stopped.signal.aborted) return;
    this.isWarming = true;
    void this.warm(this.stopped.signal).finally(() => (this.isWarming = false));
  }

  /** The model has answered, so it is loaded. */
  postpone(): void {
    this.idle.refresh();
  }

  stop(): void {
    clearInterval(this.idle);
    this.stopped.abort();
  }
}
