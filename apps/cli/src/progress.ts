const ERASE_LINE = '\r\u001b[K';
const QUIET_MS = 1000;

/** Says on standard error how far a run has come, once it has lasted long enough for anyone to wonder. */
export class Progress {
  private readonly began = performance.now();
  private due = this.began + QUIET_MS;
  private isOnScreen = false;

  /** @param verb such as "replaying" */
  constructor(private readonly verb: string) {}

  /** Cheap enough to call for every item. */
  update(text: string): void {
    const now = performance.now();
    if (now < this.due) return;
    const line = `${this.verb}: ${text} (${Math.round((now - this.began) / 1000)} s)`;
    const { isTTY } = process.stderr;
    process.stderr.write(isTTY ? ERASE_LINE + line : `${line}\n`);
    this.isOnScreen = isTTY;
    this.due = now + (isTTY ? 100 : 2000);
  }

  /** Takes the line off a terminal, so that other output starts on a clean one. An update brings it back. */
  done(): void {
    if (this.isOnScreen) process.stderr.write(ERASE_LINE);
    this.isOnScreen = false;
  }
}
