import { useMutation, useQuery } from '@tanstack/react-query';
import type { FeedbackRequest, SessionState, TurnSummary } from '@whichone/client';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { whichone } from '../api/access.js';
import { queryClient } from '../api/query-client.js';
import { Failure } from '../ui/failure.js';

interface Props {
  readonly sessionId: string;
  readonly turn: number;
  /** The state in which the turn was decided. */
  readonly before: SessionState | null;
}

/** From the read models: a verdict may have been given long after the part of the transcript that is loaded. */
async function markedTurns(sessionId: string, signal: AbortSignal): Promise<TurnSummary[]> {
  const marked: TurnSummary[] = [];
  for (const verdict of ['right', 'wrong'] as const) {
    for await (const turn of whichone().turns({ sessionId, verdict, limit: 1000 }, { signal }))
      marked.push(turn);
  }
  return marked;
}

export function VerdictButtons({ sessionId, turn, before }: Props): ReactNode {
  const queryKey = ['session', sessionId, 'verdicts'];
  const marked = useQuery({
    queryKey,
    queryFn: ({ signal }) => markedTurns(sessionId, signal),
    staleTime: 30_000,
  });
  const { mutate, error, variables } = useMutation({
    mutationFn: (given: Omit<FeedbackRequest, 'turn'>) =>
      whichone()
        .session(sessionId)
        .giveFeedback({ ...given, turn }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey }),
  });
  const { verdict, expectedOptionId } =
    (error ? undefined : variables) ?? marked.data?.find((summary) => summary.turn === turn) ?? {};
  const options = [before?.list, ...(before?.openWidgets ?? [])].flatMap((list) => list?.options ?? []);

  return (
    <>
      <div className="row verdict">
        <span className="muted">Was that right?</span>
        <button
          data-tone="green"
          aria-pressed={verdict === 'right'}
          onClick={() => mutate({ verdict: 'right' })}
        >
          <ThumbsUp /> Right
        </button>
        <button
          data-tone="red"
          aria-pressed={verdict === 'wrong'}
          onClick={() => mutate({ verdict: 'wrong' })}
        >
          <ThumbsDown /> Wrong
        </button>
        {verdict === 'wrong' && options.length > 0 && (
          <select
            aria-label="The option that was meant"
            value={expectedOptionId ?? ''}
            onChange={({ target }) =>
              mutate({ verdict: 'wrong', expectedOptionId: target.value || undefined })
            }
          >
            <option value="">They meant…</option>
            {options.map(({ id, label }, index) => (
              <option key={index} value={id}>
                {label}
              </option>
            ))}
          </select>
        )}
      </div>
      <Failure error={error} />
    </>
  );
}
