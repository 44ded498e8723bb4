import { Connection } from '../harness/connection.js';
import { ORDINARY, requestFor, say, stepsOfLength } from '../harness/conversations.js';
import { catchUp, throughput } from '../harness/load.js';
import { newFolder, startWhichone } from '../harness/processes.js';
import { idsOf, record } from '../harness/recording.js';
import { atMost, figure, type Measure } from '../harness/report.js';
import { median, milliseconds, ratios, sideBySide } from '../harness/statistics.js';

const SESSIONS = 20;
const RETURN = say('back to the options, the second one');

/** Turn 10,000 of a session beside turn 10, as the first turn after a restart and as the next. */
export const longSessions: Measure = async ({ rounds, scale }) => {
  const data = newFolder();
  const [short, long] = [idsOf('short', SESSIONS), idsOf('long', SESSIONS)];
  await record(data, { sessionIds: short, steps: stepsOfLength(9) });
  // Lengths differ, so that the sessions are at every distance from their last snapshot.
  await record(data, { sessionIds: long, steps: stepsOfLength(10_000 * scale) });
  for (const [index, id] of long.entries())
    await record(data, { sessionIds: [id], steps: stepsOfLength(index * 3) });

  const cold: number[] = [];
  const warm: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const server = await startWhichone(data);
    // Other sessions warm the code up; the measured ones stay out of the cache.
    await throughput([server], ORDINARY, { requests: 6400 });
    await catchUp(server);
    const connection = await Connection.open(server.port);
    for (const samples of [cold, warm]) samples.push(await costRatio(connection, long, short));
    connection.close();
    await server.stop();
  }
  return [
    figure('Turn 10,000 ÷ turn 10, warm', warm, atMost(1.2)),
    figure('Turn 10,000 ÷ turn 10, first after a restart', cold, atMost(2)),
  ];
};

async function costRatio(
  connection: Connection,
  long: readonly string[],
  short: readonly string[],
): Promise<number> {
  const nextOf = (ids: readonly string[]): (() => Promise<number>) => {
    const left = [...ids];
    return () => milliseconds(() => connection.post(requestFor(left.pop() ?? '', RETURN)));
  };
  const costs = await sideBySide(SESSIONS, { long: nextOf(long), short: nextOf(short) });
  return median(ratios(costs.long, costs.short));
}
