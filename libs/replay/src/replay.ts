import { changeOf, type Difference, WORDING } from './difference.js';
import { type ReplayOptions, replaySession } from './replay-session.js';
import type { StoredSession } from './stored-session.js';

export interface ReplayTotals {
  readonly sessions: number;
  readonly turns: number;
  /** How often each kind of changed outcome occurred, commonest first. */
  readonly summary: readonly { readonly change: string; readonly count: number }[];
}

/** One run over any number of sessions. It keeps only counts, so its memory does not grow with the log. */
export class Replay {
  private sessions = 0;
  private turns = 0;
  private readonly counts = new Map<string, number>();

  constructor(private readonly options: ReplayOptions = {}) {}

  /** So far. With a period, only the sessions that had a turn in it count. */
  get totals(): ReplayTotals {
    const summary = [...this.counts].map(([change, count]) => ({ change, count }));
    return { sessions: this.sessions, turns: this.turns, summary: summary.sort((a, b) => b.count - a.count) };
  }

  /** The turns whose outcome or wording changed. */
  async *differencesIn(session: StoredSession): AsyncGenerator<Difference, void> {
    const turnsBefore = this.turns;
    for await (const turn of replaySession(session, this.options)) {
      this.turns++;
      const change = changeOf(turn);
      if (change === undefined) continue;
      if (change !== WORDING) this.counts.set(change, (this.counts.get(change) ?? 0) + 1);
      yield { ...turn, change };
    }
    if (this.turns > turnsBefore || (this.options.from ?? this.options.to) === undefined) this.sessions++;
  }
}
