import type { ActionReport, RunningAction } from '@whichone/contract';

const MAX_RUNNING = 20;
const FORGOTTEN_AFTER_MS = 10 * 60 * 1000;

export function stillRunning(running: readonly RunningAction[], at: string): readonly RunningAction[] {
  return running.filter(({ reportedAt }) => Date.parse(at) - Date.parse(reportedAt) < FORGOTTEN_AFTER_MS);
}

export function afterReport(
  running: readonly RunningAction[],
  { status, ...action }: ActionReport,
  at: string,
): readonly RunningAction[] {
  const current = stillRunning(running, at);
  const known = current.find(({ actionId }) => actionId === action.actionId);
  if (status !== 'running') return current.filter((each) => each !== known);

  const reported = { toldToStop: false, ...known, ...action, reportedAt: at };
  if (known) return current.map((each) => (each === known ? reported : each));
  return [...current, reported].slice(-MAX_RUNNING);
}

export function toldToStop(
  running: readonly RunningAction[],
  actionId: string | undefined,
): readonly RunningAction[] {
  return running.map((action) => (action.actionId === actionId ? { ...action, toldToStop: true } : action));
}
