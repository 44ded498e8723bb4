import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SessionRef } from '../api/access.js';
import type { Entry, TurnEntry } from '../conversation/entries.js';
import { Decision } from '../inspector/decision.js';
import { Facts } from '../inspector/facts.js';
import { Part } from '../ui/section.js';
import { useKeys } from '../ui/use-keys.js';
import { NONE, STOP } from '../verdict/choices.js';
import { useChoices } from '../verdict/use-choices.js';
import { useVerdict, type Verdict } from '../verdict/use-verdict.js';
import { VerdictButtons } from '../verdict/verdict-buttons.js';

const MOST_DIGITS = 9;

interface Props {
  readonly session: SessionRef;
  readonly entry: TurnEntry;
  readonly entries: readonly Entry[];
  readonly onNext: () => void;
}

export function Judgement({ session, entry, entries, onNext }: Props): ReactNode {
  const judging = useVerdict(session, entry.turn.number);
  const groups = useChoices(session, entry, entries);
  const options = groups
    .flatMap(({ choices }) => choices)
    .filter(({ meant }) => meant.expectedKind === 'select')
    .slice(0, MOST_DIGITS);

  const shortcuts: { key: string; does: string; verdict: Verdict }[] = [
    { key: 'r', does: 'Right', verdict: { verdict: 'right' } },
    { key: 'w', does: 'Wrong', verdict: { verdict: 'wrong' } },
    ...options.map(({ label, meant }, index) => ({
      key: String(index + 1),
      does: `They meant ${label.replace(/^\d+\. /, '')}`,
      verdict: { verdict: 'wrong' as const, ...meant },
    })),
    { key: 's', does: 'They meant to stop', verdict: { verdict: 'wrong', ...STOP.meant } },
    { key: 'n', does: 'They meant none of these', verdict: { verdict: 'wrong', ...NONE.meant } },
    { key: 'u', does: 'Unmark', verdict: { verdict: 'none' } },
  ];

  /** It moves on once a verdict is stored and there is no more to say. */
  function give(verdict: Verdict): void {
    judging.give(verdict, verdict.verdict === 'right' || verdict.expectedKind ? onNext : undefined);
  }

  useKeys((pressed) => {
    const verdict = shortcuts.find(({ key }) => key === pressed.toLowerCase())?.verdict;
    return verdict && (() => give(verdict));
  });

  return (
    <>
      <Decision turn={entry.turn} />
      <VerdictButtons {...judging} groups={groups} />
      <button onClick={onNext}>
        Next turn <ArrowRight />
      </button>
      <div className="wide-only shortcuts">
        <Part title="Keys">
          <Facts
            facts={[
              ...shortcuts.map(
                ({ key, does }) => [<kbd>{key}</kbd>, <bdi className="one-line">{does}</bdi>] as const,
              ),
              [
                <>
                  <kbd>j</kbd> <kbd>k</kbd>
                </>,
                'Next, previous',
              ],
            ]}
          />
        </Part>
      </div>
    </>
  );
}
