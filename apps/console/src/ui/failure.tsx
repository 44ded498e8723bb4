import { ConnectionError, ProblemError } from '@whichone/client';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { keyRequest, type Scope, statusOf } from '../api/access.js';

/** No fault of anyone's, so it comes with no advice. */
export class NothingToDownload extends Error {}

const ADVICE: Readonly<Partial<Record<number, string>>> = {
  400: 'Change that, and try again.',
  401: 'Enter a key, and try again.',
  403: 'Use another key.',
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
  /** The scope that the failed call takes, if that is more than the page does. */
  readonly scope?: Scope;
  readonly onRetry?: () => void;
  /** Other ways out. */
  readonly children?: ReactNode;
}

export function Failure({ error, scope, onRetry, children }: Props): ReactNode {
  if (error === null) return null;
  return (
    <div className="failure" role="alert" data-tone="red">
      <TriangleAlert />
      <div>
        <strong>{error instanceof ProblemError ? error.problem.detail : error.message}</strong>
        {!(error instanceof NothingToDownload) && <p>{adviceOn(error)}</p>}
      </div>
      <span className="row">
        {statusOf(error) === 403 && (
          <button onClick={() => keyRequest.set({ scope })}>Use another key</button>
        )}
        {onRetry && <button onClick={onRetry}>Try again</button>}
        {children}
      </span>
    </div>
  );
}
