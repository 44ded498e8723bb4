import './verdict.css';

import type { Outcome } from '@whichone/client';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Failure } from '../ui/failure.js';
import { type Choice, type ChoiceGroup, isAsItWent, isMeant } from './choices.js';
import type { Judging } from './use-verdict.js';

interface Props extends Judging {
  readonly groups: readonly ChoiceGroup[];
  readonly outcome: Outcome | undefined;
}

export function VerdictButtons({ given, give, error, groups, outcome }: Props): ReactNode {
  const choices = groups.flatMap((group) => group.choices);
  const chosen = given && choices.find((choice) => isMeant(choice, given));
  const valueOf = (choice: Choice | undefined): string => (choice ? JSON.stringify(choice.meant) : '');

  function choose(value: string): void {
    const meant = choices.find((choice) => valueOf(choice) === value)?.meant;
    give({ verdict: 'wrong', expectedKind: undefined, ...meant });
  }

  return (
    <>
      <div className="row verdict" role="group" aria-label="Verdict">
        <span className="muted">Was that right?</span>
        <button
          data-tone="green"
          aria-pressed={given?.verdict === 'right'}
          disabled={!given}
          onClick={() => give({ verdict: 'right' })}
        >
          <ThumbsUp /> Right
        </button>
        <button
          data-tone="red"
          aria-pressed={given?.verdict === 'wrong'}
          disabled={!given}
          onClick={() => give({ verdict: 'wrong' })}
        >
          <ThumbsDown /> Wrong
        </button>
        <button
          className="quiet"
          aria-disabled={!given || given.verdict === 'none'}
          onClick={() => give({ verdict: 'none' })}
        >
          Unmark
        </button>
        {given?.verdict === 'wrong' && groups.length > 0 && (
          <select
            aria-label="They meant"
            value={valueOf(chosen)}
            onChange={({ target }) => choose(target.value)}
          >
            <option value="">They meant…</option>
            {groups.map(({ name, choices }, index) => (
              <optgroup key={index} label={name}>
                {choices.map((choice) => (
                  <option
                    key={valueOf(choice)}
                    value={valueOf(choice)}
                    disabled={isAsItWent(choice, outcome)}
                  >
                    {choice.label}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        )}
      </div>
      <Failure error={error} />
    </>
  );
}
