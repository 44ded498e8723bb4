import { queryOptions, useMutation, useQuery } from '@tanstack/react-query';
import type { FeedbackRequest, TurnsPage } from '@whichone/client';
import { sessionClient, type SessionRef, turnsOf } from '../api/access.js';
import { queryClient } from '../api/query-client.js';
import { keyOf } from '../api/session-queries.js';

export type Verdict = Omit<FeedbackRequest, 'turn'>;

export interface Judging {
  /** Missing until it has loaded. */
  readonly given: Verdict | undefined;
  readonly give: (verdict: Verdict, onGiven?: () => void) => void;
  readonly error: Error | null;
}

const POLL_MS = 100;
const MOST_POLLS = 50;

async function rowOf(session: SessionRef, turn: number): Promise<TurnsPage> {
  const { client, filters } = await turnsOf(session);
  return client.turnsPage({ ...filters, turn });
}

/** From the read models: a verdict may have been given long after the part of the transcript that is loaded. */
export function verdictOn(session: SessionRef, turn: number): ReturnType<typeof queryOptions<Verdict>> {
  return queryOptions<Verdict>({
    queryKey: keyOf(session, 'verdict', turn),
    async queryFn() {
      const [row] = (await rowOf(session, turn)).turns;
      return {
        verdict: (row?.verdict ?? 'none') as Verdict['verdict'],
        expectedKind: row?.expectedKind ?? undefined,
        expectedListId: row?.expectedListId ?? undefined,
        expectedOptionId: row?.expectedOptionId ?? undefined,
      };
    },
  });
}

/** Waits a little for the read models too, from which verdicts are read back. */
async function record(session: SessionRef, turn: number, verdict: Verdict): Promise<void> {
  const { events } = await sessionClient(session).giveFeedback({ ...verdict, turn });
  const writtenAt = events[0]?.at ?? '';
  for (let polls = 0; polls < MOST_POLLS && (await rowOf(session, turn)).asOf <= writtenAt; polls++)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

let latest: Promise<unknown> = Promise.resolve();

/** For a download that is made straight after a verdict, and must have it. */
export const verdictsStored = (): Promise<unknown> => latest;

/** One after the other, so that the last to be given is the one that stays. */
function recordInTurn(...verdict: Parameters<typeof record>): Promise<void> {
  const recorded = latest.then(() => record(...verdict));
  latest = recorded.catch(() => undefined);
  return recorded;
}

export function useVerdict(session: SessionRef, turn: number): Judging {
  const options = verdictOn(session, turn);
  const stored = useQuery(options);
  const { mutate, error, variables, isPending } = useMutation({
    mutationFn: (verdict: Verdict) => recordInTurn(session, turn, verdict),
    async onSuccess(_, verdict) {
      await queryClient.cancelQueries(options);
      queryClient.setQueryData(options.queryKey, verdict);
    },
  });
  const given = isPending ? variables : stored.data;

  function give(verdict: Verdict, onGiven?: () => void): void {
    // A bare verdict that is already there says nothing new, and must not erase what was meant.
    const isRepeat = verdict.verdict === given?.verdict && !('expectedKind' in verdict);
    if (!isRepeat) mutate(verdict, { onSuccess: onGiven });
    else if (!isPending) onGiven?.();
  }

  return { given, give, error: error ?? stored.error };
}
