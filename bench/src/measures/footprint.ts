import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LIST_AND_PICK, ORDINARY, turnsIn } from '../harness/conversations.js';
import { catchUp, throughput } from '../harness/load.js';
import { newFolder, startWhichone } from '../harness/processes.js';
import { atMost, figure, type Figure, type Measure } from '../harness/report.js';

const SHORT_SESSION = LIST_AND_PICK.slice(0, 2);

export const footprint: Measure = async ({ scale }) => [...(await memory(scale)), ...(await disk(scale))];

async function memory(scale: number): Promise<Figure[]> {
  const server = await startWhichone();
  const figures: Figure[] = [];
  for (const sessions of ['100,000', '200,000', '300,000']) {
    await throughput([server], SHORT_SESSION, { requests: 100_000 * scale * SHORT_SESSION.length });
    figures.push(
      figure(
        `Resident memory after ${sessions} sessions, MB`,
        (await server.usage()).residentMb,
        atMost(400),
      ),
    );
  }
  await server.stop();
  return figures;
}

/** Whole files after a clean stop, so indexes, snapshots and the lists that the turns answer are counted too. */
async function disk(scale: number): Promise<Figure[]> {
  const data = newFolder();
  const server = await startWhichone(data);
  const sessions = 6400 * scale;
  await throughput([server], ORDINARY, { requests: sessions * ORDINARY.length });
  await catchUp(server);
  await server.stop();

  const bytesATurn = (isWanted: (file: string) => boolean): number =>
    readdirSync(data)
      .filter(isWanted)
      .reduce((bytes, file) => bytes + statSync(join(data, file)).size, 0) /
    (sessions * turnsIn(ORDINARY));
  const isLog = (file: string): boolean => file.startsWith('events.');
  return [
    figure('Bytes of log a turn', bytesATurn(isLog), atMost(2000)),
    figure(
      'Bytes of read models a turn',
      bytesATurn((file) => !isLog(file)),
    ),
  ];
}
