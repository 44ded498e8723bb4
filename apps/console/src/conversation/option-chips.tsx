import type { Option } from '@whichone/client';
import type { ReactNode } from 'react';

interface Props {
  readonly options: readonly Option[];
  /** The number printed beside the first, as on a second page. */
  readonly firstNumber?: number;
  readonly chosenIds?: readonly (string | undefined)[];
  /** Makes them buttons. */
  readonly onClick?: (option: Option) => void;
}

const MOST_FACTS = 3;

/** "07:15 · price 189 · refundable": a number says nothing without its name. */
function describeFacts({ facts = {} }: Option): string[] {
  return Object.entries(facts)
    .filter(([, value]) => value !== false)
    .map(([name, value]) =>
      typeof value === 'string' ? value : value === true ? name : `${name} ${String(value)}`,
    );
}

/** Options in displayed order, numbered as a position would count them. */
export function OptionChips({ options, firstNumber = 1, chosenIds = [], onClick }: Props): ReactNode {
  const Chip = onClick ? 'button' : 'span';
  return (
    <ol className="chips">
      {options.map((option, index) => {
        const { id, label, badge } = option;
        const facts = describeFacts(option);
        return (
          <li key={id}>
            <Chip
              className="chip"
              aria-current={chosenIds.includes(id) || undefined}
              title={facts.length > MOST_FACTS ? facts.join(' · ') : undefined}
              onClick={() => onClick?.(option)}
            >
              <span className="chip-position" aria-hidden={badge === undefined}>
                {badge ?? firstNumber + index}
              </span>
              <span>
                <bdi>{label}</bdi>
                {facts.length > 0 && (
                  <bdi className="chip-facts"> {facts.slice(0, MOST_FACTS).join(' · ')}</bdi>
                )}
              </span>
            </Chip>
          </li>
        );
      })}
    </ol>
  );
}
