const NUMBER = new Intl.NumberFormat('en');
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export const formatNumber = (value: number): string => NUMBER.format(value);
export const formatShare = (share: number, decimals = 1): string => `${(100 * share).toFixed(decimals)}%`;
export const formatMoment = (iso: string): string => MOMENT.format(new Date(iso));
export const formatMs = (ms: number): string => `${formatNumber(Math.round(ms))} ms`;

/** "1 turn", "1,200 turns" */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** An instant as a `datetime-local` input holds it, or '' for anything else. */
export function toLocalInput(iso: string | null | undefined): string {
  const date = new Date(iso ?? '');
  if (Number.isNaN(date.getTime())) return '';
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function fromLocalInput(value: string): string {
  return new Date(value).toJSON() || '';
}
