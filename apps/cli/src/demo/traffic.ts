import { BUILT_IN_SETTINGS, configure } from '@whichone/conversation';
import { DEMO_CONFIG } from '@whichone/demo';
import { type SessionLog, Sessions } from '@whichone/engine';
import { ALL_LANGUAGES } from '@whichone/locales';
import { arrivals } from './arrivals.js';
import { Luck } from './luck.js';
import { SyntheticModel } from './synthetic-model.js';
import { Visitor } from './visitor.js';

const SESSIONS = 280;

/** Fills the log with the days before `now`, by running made-up users through the product on a made-up clock. */
export async function makeTraffic(
  log: SessionLog,
  now: number,
): Promise<{ sessions: number; turns: number }> {
  const luck = new Luck(20_260_128);
  const clock = { now: 0 };
  const model = new SyntheticModel(luck, (ms) => (clock.now += ms));
  const settings = configure(BUILT_IN_SETTINGS, DEMO_CONFIG);
  const sessions = new Sessions(log, { settings, model, languages: ALL_LANGUAGES, now: () => clock.now });

  let turns = 0;
  for (const [index, start] of arrivals(SESSIONS, now, luck).entries()) {
    clock.now = start;
    const id = `synthetic-${String(index + 1).padStart(3, '0')}`;
    const release = index < SESSIONS / 2 ? '2.3' : '2.4';
    turns += await new Visitor({ sessions, luck, clock, model }, id).visit(release);
  }
  await sessions.close();
  return { sessions: SESSIONS, turns };
}
