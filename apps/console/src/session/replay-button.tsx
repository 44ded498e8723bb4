import { useQuery } from '@tanstack/react-query';
import type { Policy } from '@whichone/client';
import { GitCompareArrows } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { sessionClient, type SessionRef } from '../api/access.js';
import { keyOf } from '../api/session-queries.js';
import { PolicyFields } from '../conversation/policy-fields.js';
import { Dialog } from '../ui/dialog.js';
import { Loaded } from '../ui/states.js';
import { ReplayDifferences } from './replay-differences.js';

interface Props {
  readonly session: SessionRef;
  readonly onGoTo: (turn: number) => void;
}

export function ReplayButton({ session, onGoTo }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  // The policy may have changed in mid-session, so no value stands for "as it was at each turn".
  const [changes, setChanges] = useState<Partial<Policy>>({});
  const report = useQuery({
    queryKey: keyOf(session, 'replay', changes),
    queryFn: ({ signal }) => sessionClient(session).replay(changes, { signal }),
    enabled: isOpen,
  });

  function goTo(turn: number): void {
    setOpen(false);
    onGoTo(turn);
  }

  return (
    <>
      <button onClick={() => setOpen(true)}>
        <GitCompareArrows /> Replay
      </button>
      <Dialog title="Replay under another policy" isWide isOpen={isOpen} onClose={() => setOpen(false)}>
        <p className="muted">
          Each turn is decided again from the state that it really had. Nothing is written, and no model is
          called.
        </p>
        <PolicyFields
          policy={changes}
          unset="As it was"
          onChange={(change) => setChanges({ ...changes, ...change })}
        />
        {isOpen && (
          <Loaded query={report} what="the replay">
            {(data) => <ReplayDifferences report={data} onGoTo={goTo} />}
          </Loaded>
        )}
      </Dialog>
    </>
  );
}
