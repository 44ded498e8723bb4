import { ORDINARY } from '../harness/conversations.js';
import { catchUp, latencies } from '../harness/load.js';
import { newFolder, type Server, startWhichone, stopAll } from '../harness/processes.js';
import { atMost, figure, type Figure, type Measure, type Plan } from '../harness/report.js';
import { median, milliseconds, quantile, ratios, sideBySide } from '../harness/statistics.js';
import {
  orderNumber,
  RAREST_WORD,
  recordWeek,
  SMALL_TENANT,
  WEEK,
  wordAt,
} from '../harness/varied-traffic.js';

const ROUNDS = 31;
const TURNS_A_SECOND = 300;
const THE_WEEK = `from=${new Date(WEEK.from).toISOString()}&to=${new Date(WEEK.to).toISOString()}`;

const ANALYTICS = '/v1/analytics/grounding';

/** `found` is the field of the answer that must not be empty. */
type Query = readonly [path: string, found?: string, tenant?: string];

const QUERIES: Readonly<Record<string, Query>> = {
  'The first page of sessions': ['/v1/sessions', 'sessions'],
  'The sessions of a locale that nobody uses': ['/v1/sessions?locale=es'],
  'A session by its id': ['/v1/sessions?idPrefix=session-123', 'sessions'],
  "A user's turns": ['/v1/turns?userId=user-5', 'turns'],
  'A search for a common word': [`/v1/turns?text=${wordAt(5)}`, 'turns'],
  'A search for a word that was said once': [`/v1/turns?text=${RAREST_WORD}`, 'turns'],
  'A search for a number that was said once': [`/v1/turns?text=order+${orderNumber(143)}`, 'turns'],
  'A search for two common words that never meet': ['/v1/turns?text=team+thanks'],
  'A search for two Japanese characters': [`/v1/turns?text=${encodeURIComponent('天気')}`, 'turns'],
  'The dashboard, a week by day': [`${ANALYTICS}?${THE_WEEK}&interval=day`, 'series'],
  'The dashboard, a day by hour': [`${ANALYTICS}?from=2026-01-07&to=2026-01-08&interval=hour`, 'series'],
  'The dashboard, an hour by minute': [
    `${ANALYTICS}?from=2026-01-07T09:31&to=2026-01-07T10:31&interval=minute`,
    'series',
  ],
  'The dashboard, a week by tag': [`${ANALYTICS}?${THE_WEEK}&groupBy=tag:release`, 'series'],
  'Analytics of all time': [ANALYTICS, 'unresolvedMessages'],
  'The tags in use': ['/v1/tags', 'tags'],
  'The review queue': ['/v1/review', 'turns'],
  'Precision by rule': ['/v1/review/precision', 'rules'],
  'The unknown words': ['/v1/review/words', 'words'],
  "A small tenant's search for a common word": [`/v1/turns?text=${wordAt(5)}`, 'turns', SMALL_TENANT],
  "A small tenant's review queue": ['/v1/review', 'turns', SMALL_TENANT],
};

/** Nothing indexes so short a word, so this reads every turn. */
const SLOWEST: Query = ['/v1/turns?text=qq'];

/** The read models' routes at 1,000,000 turns beside 100,000. */
export const growth: Measure = async (plan) => {
  const [small, large] = [await serverOf(100_000 * plan.scale), await serverOf(1_000_000 * plan.scale)];
  const figures = [...(await queryCosts(small, large)), ...(await turnsBesideQueries(large, plan))];
  await stopAll(small, large);
  return figures;
};

async function serverOf(turns: number): Promise<Server> {
  const data = newFolder();
  await recordWeek(data, turns);
  const server = await startWhichone(data);
  await catchUp(server);
  return server;
}

async function queryCosts(small: Server, large: Server): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, query] of Object.entries(QUERIES)) {
    const costIn = (server: Server) => () => milliseconds(() => ask(server, query));
    const costs = await sideBySide(ROUNDS, { small: costIn(small), large: costIn(large) });
    const ms = median(costs.large).toPrecision(2);
    figures.push(
      figure(`${name} (${ms} ms), 1,000,000 ÷ 100,000 turns`, ratios(costs.large, costs.small), atMost(2)),
    );
  }
  return figures;
}

async function turnsBesideQueries(server: Server, { rounds, seconds }: Plan): Promise<Figure[]> {
  const slowTurn = async (): Promise<number> =>
    quantile(await latencies(server, ORDINARY, TURNS_A_SECOND, seconds), 0.99);
  await slowTurn();
  const { alone, beside } = await sideBySide(rounds, {
    alone: slowTurn,
    beside: async () => {
      const done = new AbortController();
      const querying = queryUntil(server, done.signal);
      const ms = await slowTurn();
      done.abort();
      await querying;
      return ms;
    },
  });
  return [
    figure('A search for two letters that are not there, ms', await milliseconds(() => ask(server, SLOWEST))),
    figure(`A turn's 99th percentile at ${TURNS_A_SECOND} a second, ms`, alone),
    figure('The same while all those queries run without a pause, ms', beside),
    figure('With the queries ÷ without', ratios(beside, alone), atMost(2)),
  ];
}

async function queryUntil(server: Server, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) for (const query of [...Object.values(QUERIES), SLOWEST]) await ask(server, query);
}

async function ask({ url }: Server, [path, found, tenant]: Query): Promise<void> {
  const response = await fetch(url + path, { headers: tenant ? { 'whichone-tenant': tenant } : {} });
  const answer = (await response.json()) as Record<string, unknown[] | undefined>;
  if (!response.ok) throw new Error(`${path} answered ${JSON.stringify(answer)}`);
  if (found !== undefined && !answer[found]?.length) throw new Error(`${path} found no ${found}`);
}
