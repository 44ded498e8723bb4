import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SessionRef } from '../api/access.js';
import type { Entry, TurnEntry } from '../conversation/entries.js';
import { Decision } from '../inspector/decision.js';
import { Facts } from '../inspector/facts.js';
import { Part } from '../ui/section.js';
import { useKeys } from '../ui/use-keys.js';
import { useChoices } from '../verdict/use-choices.js';
import { useVerdict, type Verdict } from '../verdict/use-verdict.js';
import { VerdictButtons } from '../verdict/verdict-buttons.js';
import { shortcutsFor } from './shortcuts.js';

interface Props {
  readonly session: SessionRef;
  readonly entry: TurnEntry;
  readonly entries: readonly Entry[];
  /** Missing on the last turn of the queue. */
  readonly onNext: (() => void) | undefined;
}

export function Judgement({ session, entry, entries, onNext }: Props): ReactNode {
  const judging = useVerdict(session, entry.turn.number);
  const groups = useChoices(session, entry, entries);
  const outcome = entry.turn.decision?.outcome;
  const shortcuts = shortcutsFor(outcome, groups);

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
      <VerdictButtons {...judging} groups={groups} outcome={outcome} />
      {onNext ? (
        <button onClick={onNext}>
          Next turn <ArrowRight />
        </button>
      ) : (
        <p className="muted">This is the last turn in the queue.</p>
      )}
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
