const OUTAGES_TO_OPEN = 5;
const OPEN_MS = 5000;

/** What a call showed of the provider. */
export type Sign = 'up' | 'down' | 'nothing';

/** Stops calls to a provider that is down. While it is open, one call a period goes through as a probe. */
export class CircuitBreaker {
  private signsOfLife = 0;
  private outagesInARow = 0;
  private nextProbeAt = 0;

  constructor(private readonly now: () => number = () => performance.now()) {}

  get isOpen(): boolean {
    return this.outagesInARow >= OUTAGES_TO_OPEN;
  }

  /** Nothing if the call must not be made. Otherwise, where to report how it went. */
  admit(): ((sign: Sign) => void) | undefined {
    if (this.isOpen) {
      if (this.now() < this.nextProbeAt) return undefined;
      this.nextProbeAt = this.now() + OPEN_MS;
    }
    const signsBefore = this.signsOfLife;
    return (sign) => {
      if (sign === 'up') this.close();
      // A provider that answered others meanwhile is busy, not down.
      if (sign === 'down' && this.signsOfLife === signsBefore) {
        this.outagesInARow++;
        this.nextProbeAt = this.now() + OPEN_MS;
      }
    };
  }

  /** The provider has answered. */
  close(): void {
    this.signsOfLife++;
    this.outagesInARow = 0;
  }
}
