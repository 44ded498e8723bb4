export interface Day {
  /** Labels often leave it out. */
  readonly year?: number | undefined;
  readonly month: number;
  readonly day: number;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** "2026-03-04" */
export function dayOf(iso: string): Required<Day> {
  const [year = 0, month = 0, day = 0] = iso.split('-').map(Number);
  return { year, month, day };
}

/** 1 is Monday. It cannot be told without the year. */
export function weekdayOf({ year, month, day }: Day): number | undefined {
  return year === undefined ? undefined : new Date(Date.UTC(year, month - 1, day)).getUTCDay() || 7;
}

/** The day that is `days` after the one on which `instant` falls in `timeZone`. */
export function dayIn(timeZone: string, instant: string, days: number): Day {
  // Swedish writes dates as ISO 8601 does.
  const today = new Date(instant).toLocaleDateString('sv', { timeZone });
  return dayOf(new Date(Date.parse(today) + days * DAY_MS).toISOString().slice(0, 10));
}
