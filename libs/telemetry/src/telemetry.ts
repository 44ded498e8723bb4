import type { Status, Totals } from '@whichone/insights';
import type { RecordedAppend } from '@whichone/engine';

export interface Telemetry {
  /** Makes spans of appends that have just been written. */
  trace(appends: readonly RecordedAppend[]): void;
  /** Takes the totals whenever they change. The first are where the histograms start from. */
  measure(totals: Totals): void;
  /** Sends what is left. */
  shutdown(): Promise<void>;
}

export interface Signals {
  readonly traces: boolean;
  readonly metrics: boolean;
}

/** It is given one line for the operator's log. */
export type OnProblem = (problem: string) => void;

export type ReadStatus = () => Promise<Status>;
