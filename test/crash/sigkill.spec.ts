// `npm run test:soak` runs this with 1,000 kills.
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { whichone } from '../cli/whichone.js';
import { eventually } from '../stores/fixtures.js';
import { startLoad } from '../support/load.js';
import { startService } from '../support/service.js';

const { WHICHONE_TEST_KILLS, WHICHONE_TEST_SEED = 1 } = process.env;
const KILLS = Number(WHICHONE_TEST_KILLS ?? 3);
/** Each round has a store and a seed of its own, so one that fails can be run again alone. */
const KILLS_A_ROUND = 100;

const rounds = Array.from({ length: Math.ceil(KILLS / KILLS_A_ROUND) }, (_, round) => ({
  seed: Number(WHICHONE_TEST_SEED) + round,
  kills: Math.min(KILLS_A_ROUND, KILLS - round * KILLS_A_ROUND),
}));

/** How long a server lives, and what the next one is. A seed fixes these, but not the system's scheduling. */
const life = fc.record({
  writes: fc.integer({ min: 1, max: 40 }),
  thenMs: fc.integer({ min: 0, max: 10 }),
  nextRole: fc.constantFrom('all', 'api'),
});

it.each(rounds)(
  'loses and doubles no turn in $kills kills under load, with seed $seed',
  async ({ seed, kills }) => {
    let running = startService();
    const { data } = await running;
    const load = startLoad(() => running);
    const restarts: { killedAt: number; listeningAt: number }[] = [];

    for (const { writes, thenMs, nextRole } of fc.sample(life, { seed, numRuns: kills, unbiased: true })) {
      await load.untilMore(writes);
      await sleep(thenMs);
      running = (await running).stop('SIGKILL').then(async () => {
        const killedAt = Date.now();
        const role = restarts.length === kills - 1 ? 'all' : nextRole;
        const next = await startService({ data, args: ['--role', role] });
        restarts.push({ killedAt, listeningAt: Date.now() });
        return next;
      });
      await running;
    }
    await load.untilMore(50);

    await load.expectNothingLostOrDoubled();
    const service = await running;
    const turns = load.acknowledged.filter(({ path }) => path.endsWith('utterances')).length;
    await eventually(async () =>
      expect((await service.ok('GET', '/v1/analytics/grounding')).turns).toBe(turns),
    );
    const exported = (await service.ok('GET', '/metrics')).matchAll(/^whichone_turns_total\S+ (\d+)/gm);
    expect([...exported].reduce((sum, [, count]) => sum + Number(count), 0)).toBe(turns);
    await service.stop();
    expect(await whichone(['check', '--data', data])).toMatchObject({ code: 0 });

    if (!WHICHONE_TEST_KILLS) return;
    // These are the writes that a retry could have doubled.
    const { length } = load.acknowledged.filter(({ turn, answeredAt }) =>
      restarts.some(
        ({ killedAt, listeningAt }) => Date.parse(turn.events[0].at) <= killedAt && listeningAt <= answeredAt,
      ),
    );
    process.stderr.write(
      `Seed ${seed}: ${kills} kills, ${load.acknowledged.length} writes, ${length} stored by one server and answered by the next.\n`,
    );
  },
  Math.min(KILLS, KILLS_A_ROUND) * 60_000,
);
