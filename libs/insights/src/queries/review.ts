import {
  type ReviewPage,
  type ReviewQuery,
  type Suspicion,
  type SuspicionFigures,
  SUSPICIONS,
} from '@whichone/contract';
import { Tally } from '../tally.js';
import { type Answer, badCursor, pageOf, readCursor } from './paging.js';
import type { Scope } from './scope.js';
import { gatherTallies } from './tallies.js';
import { type FoundTurn, summaryOf } from './turn-summary.js';
import { scanTurns } from './turns.js';

/** Our own guess of how often such a turn is wrong, before any verdict. */
const PRIORS: Readonly<Record<Suspicion, number>> = {
  corrected: 0.9,
  repaired: 0.8,
  stopped: 0.4,
  model: 0.2,
  typo: 0.15,
  partial_label: 0.1,
  walked_away: 0.05,
};
/** It counts as this many verdicts, so real ones soon outweigh it. */
const PRIOR_WEIGHT = 10;

export async function findTurnsToReview(scope: Scope, query: ReviewQuery): Promise<Answer<ReviewPage>> {
  const tally = new Tally();
  await gatherTallies(scope, () => tally);
  const suspicions = SUSPICIONS.map((each) => figuresOf(tally, each)).sort(
    (a, b) => b.likelihood - a.likelihood,
  );
  const asked = suspicions.filter(({ suspicion }) => suspicion === (query.suspicion ?? suspicion));

  const { order, after } = placeOf(query.cursor) ?? { order: suspicions.map(({ suspicion }) => suspicion) };
  const { items, nextCursor } = await pageOf(query, {
    slices: queue(
      scope,
      order.filter((each) => each === (query.suspicion ?? each)),
      after,
    ),
    keyOf: (row) => [
      row.at,
      row.seq,
      digitsOf(order.slice(order.findIndex((each) => each === row.suspicion))),
    ],
    itemOf: (row) => ({
      ...summaryOf(scope, row),
      likelihood: suspicions.find(({ suspicion }) => suspicion === row.suspicion)?.likelihood ?? 0,
    }),
  });
  return {
    turns: items,
    nextCursor,
    waiting: asked.reduce((sum, { waiting }) => sum + waiting, 0),
    suspicions,
  };
}

function figuresOf(tally: Tally, suspicion: Suspicion): SuspicionFigures {
  const [waiting = 0, right = 0, wrong = 0] = ['waiting', 'right', 'wrong'].map((state) =>
    tally.get(`suspicion:${suspicion}:${state}`),
  );
  const likelihood = (wrong + PRIORS[suspicion] * PRIOR_WEIGHT) / (right + wrong + PRIOR_WEIGHT);
  return { suspicion, likelihood, waiting, right, wrong };
}

async function* queue(
  scope: Scope,
  order: readonly Suspicion[],
  after?: readonly number[],
): AsyncGenerator<Iterable<FoundTurn>, void> {
  for (const [index, suspicion] of order.entries())
    yield* scanTurns(scope, { suspicion, reviewed: false }, index === 0 ? after : undefined);
}

/** Verdicts change the order, so a cursor holds the suspicions that are still to come, one digit each. */
const digitsOf = (order: readonly Suspicion[]): number =>
  Number(order.map((suspicion) => SUSPICIONS.indexOf(suspicion) + 1).join(''));

function placeOf(cursor: string | undefined): { order: Suspicion[]; after?: number[] } | undefined {
  const key = readCursor(cursor, 3);
  if (!key) return undefined;
  const order = Array.from(String(key[2]), (digit) => SUSPICIONS[Number(digit) - 1]);
  if (!order.every((suspicion) => suspicion !== undefined)) throw badCursor();
  return { order, after: key.slice(0, 2) };
}
