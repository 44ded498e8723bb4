import fc from 'fast-check';
import { everything, workbench } from '../../../test/insights/workbench.js';
import { conversations, play } from '../../../test/support/conversations.js';
import { rebuild } from './index.js';
import { COUNTED_EVENTS } from './projection/counting.js';

const START = Date.UTC(2026, 0, 28, 9, 50);
const iso = (ms) => new Date(ms).toISOString();

async function busyWorkbench(seed) {
  const bench = await workbench();
  const samples = fc.sample(conversations, { seed, numRuns: 40 });
  await Promise.all(
    samples.map((moves, index) => play(bench.log, `s${index}`, moves, { startAt: START + index * 61_001 })),
  );
  return bench;
}

/** Each turn as the log has it, worked out with no help from the projection. */
async function turnsInLog(log) {
  const turns = new Map();
  for await (const sessionId of log.sessionKeys()) {
    let configuration = {};
    for await (const { envelope, events } of log.history(sessionId)) {
      const has = (type) => events.find((event) => event.type === type);
      configuration = { ...configuration, ...has('SessionConfigured')?.data };
      // What came before the first user id is that user's too.
      for (const turn of turns.values())
        if (turn.sessionId === sessionId) turn.userId ??= configuration.userId;
      const key = `${sessionId} ${envelope.turn}`;
      if (has('UtteranceReceived') ?? has('OptionClicked'))
        turns.set(key, { ...configuration, sessionId, at: envelope.at, events });
      else if (has('TurnCompleted')) turns.get(key).events.push(...events);
    }
  }
  return [...turns.values()];
}

test('the counters of any period, user and tag are what the log holds', async () => {
  const bench = await busyWorkbench(1);
  const logged = await turnsInLog(bench.log);
  expect(logged.length).toBeGreaterThan(300);
  const moment = fc.oneof(
    fc.integer({ min: START, max: START + 3 * 3_600_000 }).map(iso),
    fc.constantFrom(...logged.map(({ at }) => at), '2026-01-28T10:00:00.000Z'),
  );
  const queries = fc.record(
    {
      from: moment,
      to: moment,
      userId: fc.constant('u1'),
      tag: fc.constant('tenant:a'),
      interval: fc.constantFrom('minute', 'hour', 'day'),
    },
    { requiredKeys: [] },
  );

  for (const query of [{}, ...fc.sample(queries, { seed: 1, numRuns: 150 })]) {
    const turns = logged.filter(
      ({ at, userId, tags }) =>
        at >= (query.from ?? '') &&
        at < (query.to ?? '9') &&
        (!query.userId || userId === 'u1') &&
        (!query.tag || tags?.tenant === 'a'),
    );
    const all = (type) => turns.flatMap(({ events }) => events).filter((event) => event.type === type);
    const counters = {
      grounding_set_built: all('GroundingSetBuilt').flatMap(({ data }) => data.sets).length,
      ...Object.fromEntries(Object.entries(COUNTED_EVENTS).map(([name, type]) => [name, all(type).length])),
    };
    expect([query, await bench.ask('analytics', query)]).toMatchObject([
      query,
      { turns: turns.length, counters },
    ]);
  }
});

test('every figure of every point leads to just that many rows', async () => {
  const bench = await busyWorkbench(2);
  const { series, ...whole } = await bench.ask('analytics', { interval: 'hour', groupBy: 'tag:tenant' });
  expect(new Set(series.map(({ group }) => group))).toEqual(new Set(['a', 'b', null]));
  expect(whole.counters.grounding_llm_called).toBeGreaterThan(0);

  for (const point of [whole, ...series]) {
    const { from, to, group } = point;
    const scope = {
      from,
      to,
      ...(group === null ? { withoutTag: 'tenant' } : group && { tag: `tenant:${group}` }),
    };
    const leads = [
      [{}, point.turns],
      [{ unresolved: true }, point.unresolved.count],
      [{ minModelMs: 0 }, point.model.timedCalls],
      ...Object.entries(COUNTED_EVENTS).map(([name, event]) => [{ event }, point.counters[name]]),
      ...Object.entries(point.kinds).map(([kind, count]) => [{ kind }, count]),
      ...Object.entries(point.settledBy).map(([settledBy, { count }]) => [{ settledBy }, count]),
      [{ event: 'GroundingSetBuilt' }, point.turnsWithSets],
      ...point.sets.map(({ type, turns }) => [{ set: type }, turns]),
      ...point.reasons.map(({ kind, reason, count }) => [{ kind, reason }, count]),
      ...Object.entries(point.vias).map(([via, count]) => [{ via }, count]),
      ...Object.entries(point.sources).map(([source, count]) => [{ source }, count]),
      ...point.model.latencies.map(({ minMs, maxMs, count }) => [
        { minModelMs: minMs, maxModelMs: maxMs },
        count,
      ]),
      ...(point.unresolvedMessages ?? []).map(({ message, count }) => [{ message, unresolved: true }, count]),
      ...point.rules.flatMap(({ rule, turns, corrected, markedRight, markedWrong }) => [
        [{ rule }, turns],
        [{ rule, corrected: true }, corrected],
        [{ rule, verdict: 'right' }, markedRight],
        [{ rule, verdict: 'wrong' }, markedWrong],
      ]),
    ];
    for (const [filter, count] of leads)
      expect([filter, (await everything(bench, 'turns', { ...scope, ...filter })).length]).toEqual([
        filter,
        count,
      ]);
    const lists = await everything(bench, 'lists', { ...scope, limit: 7 });
    expect(lists).toHaveLength(point.listsShown);
    for (const [listEnd, { count }] of Object.entries(point.listEnds))
      expect([listEnd, (await everything(bench, 'lists', { ...scope, listEnd })).length]).toEqual([
        listEnd,
        count,
      ]);
  }
  for (const listEnd of ['picked', 'paused', 'resumed', 'stopped', 'rejected'])
    expect(await everything(bench, 'turns', { listEnd })).toHaveLength(whole.listEnds[listEnd].count);
});

test('a rebuild after erasures gives the same answers, and the same totals', async () => {
  const bench = await busyWorkbench(3);
  const { totals } = await bench.status();
  for (let index = 0; index < 40; index += 3) await bench.sessions.erase(`s${index}`);
  const answers = async () => [
    await bench.ask('analytics', { interval: 'minute', groupBy: 'tag:tenant' }),
    await bench.ask('analytics', { interval: 'day' }),
    await bench.ask('tags'),
    await everything(bench, 'turns'),
    await everything(bench, 'sessions'),
    await everything(bench, 'lists'),
    await everything(bench, 'review'),
    await bench.ask('precision'),
    await bench.ask('unknownWords'),
    await everything(bench, 'turns', { text: 'second' }),
  ];
  const before = await answers();
  expect(before[0].turns).toBe((await turnsInLog(bench.log)).length);
  expect(before[0].turns).toBeLessThan(totals.turns);
  expect((await bench.status()).totals).toEqual(totals);

  await bench.restart(async () => {
    expect(await rebuild(bench.log, bench.folder)).toEqual({
      sessions: before[4].length,
      turns: before[0].turns,
      damaged: [],
    });
  });
  expect(await answers()).toEqual(before);
  expect((await bench.status()).totals).toEqual(totals);
  expect(bench.problems).toEqual([]);
});
