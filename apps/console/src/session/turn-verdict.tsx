import type { ReactNode } from 'react';
import type { SessionRef } from '../api/access.js';
import type { Entry, TurnEntry } from '../conversation/entries.js';
import { useChoices } from '../verdict/use-choices.js';
import { useVerdict } from '../verdict/use-verdict.js';
import { VerdictButtons } from '../verdict/verdict-buttons.js';

interface Props {
  readonly session: SessionRef;
  readonly entry: TurnEntry;
  readonly entries: readonly Entry[];
}

export function TurnVerdict({ session, entry, entries }: Props): ReactNode {
  return (
    <VerdictButtons
      {...useVerdict(session, entry.turn.number)}
      groups={useChoices(session, entry, entries)}
      outcome={entry.turn.decision?.outcome}
    />
  );
}
