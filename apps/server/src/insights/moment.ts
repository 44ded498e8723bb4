import { field, Satisfies } from '@whichone/requests';
import { isISO8601, ValidateBy } from 'class-validator';

/** A time with no zone is left out on purpose: the answer would depend on where the server runs. */
const MOMENT = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$/;

function momentFault(value: unknown): string | undefined {
  const text = String(value);
  if (MOMENT.test(text) && isISO8601(text, { strict: true }) && !Number.isNaN(Date.parse(text)))
    return undefined;
  return MOMENT.test(text.replace(' ', '+')) && text.includes(' ')
    ? 'has a space in its zone: in a URL, write + as %2B'
    : 'must be a date such as 2026-01-28, or a time with its zone such as 2026-01-28T10:00:00Z';
}

/** An optional date, or date and time. `notBefore` names another such field. */
export function Moment(description: string, notBefore?: string): PropertyDecorator {
  const rules = [Satisfies('moment', momentFault)];
  if (notBefore) {
    const isInOrder = (value: string, query: object): boolean =>
      !(Date.parse(value) < Date.parse(String(Reflect.get(query, notBefore))));
    rules.push(
      ValidateBy({
        name: 'notBefore',
        validator: {
          validate: (value: string, context) => isInOrder(value, context?.object ?? {}),
          defaultMessage: () => `must not be before ${notBefore}`,
        },
      }),
    );
  }
  return field(
    description,
    { optional: true },
    { schema: { type: 'string', pattern: MOMENT.source }, rules },
  );
}
