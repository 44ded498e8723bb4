import type { Luck } from './luck.js';

export const DAYS = 14;

const HOUR_MS = 3_600_000;

/** When sessions start in the days before `now`, in order. They grow, and are rarer at night and at weekends. */
export function arrivals(count: number, now: number, luck: Luck): number[] {
  const times: number[] = [];
  while (times.length < count) {
    const time = new Date(now - HOUR_MS / 4 - luck.next() ** 1.2 * (DAYS * 24 - 1) * HOUR_MS);
    const byHour = time.getHours() >= 8 && time.getHours() < 19 ? 1 : 0.25;
    const byDay = time.getDay() % 6 === 0 ? 0.45 : 1;
    if (luck.next() < byHour * byDay) times.push(time.getTime());
  }
  return times.sort((a, b) => a - b);
}
