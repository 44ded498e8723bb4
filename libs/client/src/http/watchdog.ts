/** Aborts a request when the caller does, or when the service has been silent for too long. */
export class Watchdog {
  readonly #controller = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly signal: AbortSignal = this.#controller.signal;

  constructor(
    private readonly patienceMs: number,
    private readonly caller?: AbortSignal,
  ) {
    caller?.throwIfAborted();
    caller?.addEventListener('abort', this.release);
  }

  /** Only time spent waiting for the service counts, so a slow consumer of a stream is never cut off. */
  async watch<Result>(work: Promise<Result>): Promise<Result> {
    this.#timer = setTimeout(() => {
      this.#controller.abort(new DOMException(`Nothing came for ${this.patienceMs} ms`, 'TimeoutError'));
    }, this.patienceMs);
    try {
      return await work;
    } finally {
      clearTimeout(this.#timer);
    }
  }

  /** Lets go of the connection, if it is still in use. */
  readonly release = (): void => {
    this.caller?.removeEventListener('abort', this.release);
    this.#controller.abort();
  };
}
