import { obeys, type Rule, text } from './kinds.js';

/** `Intl` says that it does not know a name by throwing. */
function isRefused(attempt: () => unknown): boolean {
  try {
    attempt();
    return false;
  } catch {
    return true;
  }
}

/** Channels write `pt_br` as often as `pt-BR`. */
export const localeFault: Rule<string> = (tag) =>
  isRefused(() => Intl.getCanonicalLocales(tag.replaceAll('_', '-')))
    ? { reason: 'must be a BCP 47 language tag, such as "en" or "pt-BR"' }
    : undefined;

/** An offset such as `+01:00` is refused, since only some runtimes can read one. */
export const timeZoneFault: Rule<string> = (timeZone) =>
  !/^[a-z]/i.test(timeZone) || isRefused(() => new Intl.DateTimeFormat('en', { timeZone }))
    ? { reason: 'must be an IANA time zone, such as "Europe/Madrid"' }
    : undefined;

export const Locale = text().check(obeys(localeFault)).meta({ example: 'pt-BR' });
export const TimeZone = text().check(obeys(timeZoneFault)).meta({ example: 'Europe/Lisbon' });
