import type { Option } from '@whichone/client';
import type { ReactNode } from 'react';

interface Props {
  readonly options: readonly Pick<Option, 'id' | 'label' | 'badge'>[];
  readonly chosenId?: string;
  /** Makes them buttons. */
  readonly onClick?: (optionId: string) => void;
}

/** Options in displayed order, numbered as a position would count them. */
export function OptionChips({ options, chosenId, onClick }: Props): ReactNode {
  const Chip = onClick ? 'button' : 'span';
  return (
    <ol className="chips">
      {options.map(({ id, label, badge }, index) => (
        <li key={id}>
          <Chip className="chip" aria-current={id === chosenId || undefined} onClick={() => onClick?.(id)}>
            <span className="chip-position" aria-hidden={badge === undefined}>
              {badge ?? index + 1}
            </span>
            <bdi>{label}</bdi>
          </Chip>
        </li>
      ))}
    </ol>
  );
}
