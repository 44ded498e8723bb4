import { type Fault, parseMoment } from '@whichone/contract';
import { isISO8601, ValidateBy } from 'class-validator';
import { Field, Obeys } from '../requests/kinds.js';

const MOMENT = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:?\d\d)?)?$/;

/** `Date.parse` alone would take the 30th of February for a day in March. */
const isMoment = (text: string): boolean =>
  MOMENT.test(text) && isISO8601(text, { strict: true }) && !Number.isNaN(parseMoment(text));

function momentFault(value: unknown): Fault | undefined {
  if (isMoment(String(value))) return undefined;
  const reason = isMoment(String(value).replace(' ', '+'))
    ? 'has a space before its zone: in a URL, write + as %2B'
    : 'must be a date or a time, such as 2026-01-28 or 2026-01-28T10:00:00Z';
  return { reason };
}

const NotBefore = (other: string): PropertyDecorator =>
  ValidateBy({
    name: 'notBefore',
    validator: {
      validate: (value: string, context) => {
        const start: unknown = Reflect.get(context?.object ?? {}, other);
        return typeof start !== 'string' || parseMoment(start) <= parseMoment(value);
      },
      defaultMessage: () => `must not be before ${other}`,
    },
  });

/** An optional date or time. `notBefore` names another such field. */
export function Moment(description: string, notBefore?: string): PropertyDecorator {
  const rules = [Obeys(momentFault), ...(notBefore ? [NotBefore(notBefore)] : [])];
  const described = { type: String, pattern: MOMENT.source, example: '2026-01-28' };
  return Field({ optional: true, description }, described, ...rules);
}
