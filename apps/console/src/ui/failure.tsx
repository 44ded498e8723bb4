import { ConnectionError, ProblemError } from '@whichone/client';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { askForKey, statusOf } from '../api/access.js';

const ADVICE: Readonly<Partial<Record<number, string>>> = {
  400: 'Change that, and try again.',
  403: 'Use a key with a wider scope.',
  413: 'Send something shorter.',
  429: 'Wait a moment, and try again.',
  503: 'The service is busy, or cannot reach its store. Try again shortly.',
};

function adviceOn(error: Error): string {
  if (error instanceof ConnectionError) return 'Check that “whichone serve” is still running.';
  return ADVICE[statusOf(error) ?? 0] ?? 'If it happens again, look in the service’s log.';
}

interface Props {
  readonly error: Error | null;
  readonly onRetry?: () => void;
}

export function Failure({ error, onRetry }: Props): ReactNode {
  if (error === null) return null;
  return (
    <div className="failure" role="alert" data-tone="red">
      <TriangleAlert />
      <div>
        <strong>{error instanceof ProblemError ? error.problem.detail : error.message}</strong>
        <p>{adviceOn(error)}</p>
      </div>
      {statusOf(error) === 403 ? (
        <button onClick={askForKey}>Use another key</button>
      ) : (
        onRetry && <button onClick={onRetry}>Try again</button>
      )}
    </div>
  );
}
