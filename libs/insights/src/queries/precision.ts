import type { Precision, RulePrecision } from '@whichone/contract';
import { Tally } from '../tally.js';
import { ruleFigures } from './figures.js';
import type { Answer } from './paging.js';
import type { Scope } from './scope.js';
import { gatherTallies } from './tallies.js';

/** Standard deviations on each side of a 95% interval. */
const Z = 1.96;

export async function findPrecision(scope: Scope): Promise<Answer<Precision>> {
  const byLocale = new Map<string, Tally>();
  await gatherTallies(scope, ({ locale }) => {
    const tally = byLocale.get(locale) ?? new Tally();
    byLocale.set(locale, tally);
    return tally;
  });
  const rules = [...byLocale].flatMap(([locale, tally]) =>
    ruleFigures(tally)
      .filter(({ markedRight, markedWrong }) => markedRight + markedWrong > 0)
      .map(({ rule, turns, markedRight, markedWrong }) => ({
        rule,
        locale,
        turns,
        ...estimate(markedRight, markedWrong),
      })),
  );
  const nameOf = ({ rule, locale }: RulePrecision): string => `${rule} ${locale}`;
  return {
    rules: rules.sort(
      (a, b) => a.precision - b.precision || b.sample - a.sample || (nameOf(a) < nameOf(b) ? -1 : 1),
    ),
  };
}

/** With Wilson's interval, which stays honest for a small sample: three right of three may be 44%. */
function estimate(right: number, wrong: number): Omit<RulePrecision, 'rule' | 'locale' | 'turns'> {
  const sample = right + wrong;
  const middle = (right + Z ** 2 / 2) / (sample + Z ** 2);
  const margin = (Z / (sample + Z ** 2)) * Math.sqrt((right * wrong) / sample + Z ** 2 / 4);
  const [low, high] = [Math.max(0, middle - margin), Math.min(1, middle + margin)];
  return { right, wrong, sample, precision: right / sample, low, high };
}
