import { keyOfSession } from '@whichone/contract';
import type { Write } from '@whichone/conversation';
import { react, SLOW_ACTION } from '@whichone/demo';
import type { Sessions, SessionView, Turn, WriteOptions } from '@whichone/engine';

export interface DemoListener {
  /** After each write, the user's and the host's alike. */
  written?(write: Write, turn: Turn): Promise<void>;
  /** Calls `finish` in `ms`, by whatever clock the session runs on. */
  later(ms: number, finish: () => Promise<void>): void;
}

/** One chat in the demo workspace, with the demo host acting on every outcome. */
export class DemoSession {
  constructor(
    private readonly sessions: Sessions,
    private readonly id: string,
    private readonly listener: DemoListener,
  ) {}

  state(): Promise<SessionView> {
    return this.sessions.state(keyOfSession({ tenant: null, sessionId: this.id }));
  }

  async write(write: Write, options?: WriteOptions): Promise<Turn> {
    const turn = await this.sessions.write(
      keyOfSession({ tenant: null, sessionId: this.id }),
      write,
      options,
    );
    await this.listener.written?.(write, turn);
    if (write.type === 'reportAction' && write.body.status === 'running')
      this.finishLater(write.body.actionId);
    if (write.type === 'say' || write.type === 'click') {
      const text = write.type === 'say' ? write.body.text : '';
      for (const step of react(text, turn.outcome, await this.state())) await this.write(step);
    }
    return turn;
  }

  private finishLater(actionId: string): void {
    this.listener.later(SLOW_ACTION.durationMs, async () => {
      const { running } = await this.state();
      if (running.some((action) => action.actionId === actionId))
        await this.write({ type: 'reportAction', body: { actionId, status: 'done' } });
    });
  }
}
