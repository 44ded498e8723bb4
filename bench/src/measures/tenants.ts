import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ORDINARY } from '../harness/conversations.js';
import { catchUp, latencies, throughput, warmUp } from '../harness/load.js';
import { newFolder, startWhichone, stopAll } from '../harness/processes.js';
import { atMost, figure, type Figure, type Measure, type Plan } from '../harness/report.js';
import { median, ratios, sideBySide } from '../harness/statistics.js';

const TENANTS = Array.from({ length: 1000 }, (_, index) => `tenant-${index}`);
const LIMIT = 200;

/** These differences are less than a shared machine drifts in a few seconds, so they get more rounds. */
export const tenants: Measure = async ({ rounds, seconds, scale }) => [
  ...(await manyTenants({ rounds: rounds * 4, seconds: seconds / 4, scale })),
  ...(await flood({ rounds: rounds * 2, seconds, scale })),
];

/** Each tenant has defaults of its own, and each new session belongs to the next tenant. */
async function manyTenants({ rounds, seconds, scale }: Plan): Promise<Figure[]> {
  const config = join(newFolder(), 'config.json');
  const defaults = TENANTS.map(
    (name) => [name, { wording: { no_list: `Which options of ${name}?` } }] as const,
  );
  writeFileSync(config, JSON.stringify({ tenants: Object.fromEntries(defaults) }));
  const [plain, shared] = await Promise.all([
    startWhichone(),
    startWhichone(newFolder(), '--config', config),
  ]);

  const cpuMsOf = (server: typeof plain, names?: readonly string[]) => async (): Promise<number> => {
    const before = await server.usage();
    const requests = 1000 * seconds * 2;
    await throughput([server], ORDINARY, { requests }, names);
    await catchUp(server);
    return ((await server.usage()).cpuMs - before.cpuMs) / requests;
  };
  await warmUp(plain, ORDINARY, scale);
  await warmUp(shared, ORDINARY, scale, TENANTS);
  await Promise.all([plain, shared].map(catchUp));
  const cpuMs = await sideBySide(rounds, { none: cpuMsOf(plain), many: cpuMsOf(shared, TENANTS) });
  await stopAll(plain, shared);
  return [
    figure('CPU a turn with no tenant, projections included, ms', cpuMs.none),
    figure('CPU a turn with 1,000 tenants, ms', cpuMs.many),
    figure('1,000 tenants ÷ none', ratios(cpuMs.many, cpuMs.none), atMost(1.1)),
  ];
}

/** One tenant stays at half the limit while another sends ten times it. */
async function flood({ rounds, seconds, scale }: Plan): Promise<Figure[]> {
  const server = await startWhichone(newFolder(), '--tenant-rate-limit', String(LIMIT));
  await warmUp(server, ORDINARY, scale);
  await catchUp(server);
  const medianMs = async (): Promise<number> =>
    median(await latencies(server, ORDINARY, LIMIT / 2, seconds, ['calm']));
  const flooding = (): Promise<unknown> =>
    latencies(server, ORDINARY, 10 * LIMIT, seconds, ['loud'], [200, 429]);
  const ms = await sideBySide(rounds, {
    quiet: medianMs,
    flooded: async () => (await Promise.all([medianMs(), flooding()]))[0],
  });
  await server.stop();
  return [
    figure("A tenant's median turn, ms", ms.quiet),
    figure('The same while another floods at ten times its limit, ms', ms.flooded),
    figure('Flooded ÷ quiet', ratios(ms.flooded, ms.quiet), atMost(2)),
  ];
}
