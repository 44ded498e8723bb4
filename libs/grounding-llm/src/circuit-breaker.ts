const FAILURES_TO_OPEN = 5;
const OPEN_MS = 5000;

/** Stops calls to a provider that keeps failing. While it is open, one call a period goes through as a probe. */
export class CircuitBreaker {
  private failuresInARow = 0;
  private nextProbeAt = 0;

  constructor(private readonly now: () => number = () => performance.now()) {}

  admits(): boolean {
    if (this.failuresInARow < FAILURES_TO_OPEN) return true;
    if (this.now() < this.nextProbeAt) return false;
    this.nextProbeAt = this.now() + OPEN_MS;
    return true;
  }

  succeeded(): void {
    this.failuresInARow = 0;
  }

  failed(): void {
    this.failuresInARow++;
    this.nextProbeAt = this.now() + OPEN_MS;
  }
}
