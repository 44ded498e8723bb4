import { BUILT_IN_SETTINGS, configure } from '@whichone/conversation';
import { DEMO_CONFIG } from '@whichone/demo';
import { type SessionLog, Sessions, type Turn, type WriteOptions } from '@whichone/engine';
import { DemoSession } from './demo-session.js';
import { type Beat, STORIES } from './stories.js';
import { SyntheticModel } from './synthetic-model.js';

export const DAYS = 14;

const SESSIONS = 280;
const HOUR_MS = 3_600_000;
const TENANTS = ['north', 'north', 'north', 'south', 'south', 'west'];
const CHANNELS = ['web', 'web', 'mobile', 'voice'];
const USERS = 48;
const WEIGHTED_STORIES = STORIES.flatMap(({ weight, beats }) => Array.from({ length: weight }, () => beats));

/** Fills the log with the days before `now`, by running made-up users through the product on a made-up clock. */
export async function makeTraffic(
  log: SessionLog,
  now: number,
): Promise<{ sessions: number; turns: number }> {
  const crowd = new Crowd(log);
  let turns = 0;
  for (const [index, start] of crowd.arrivals(now).entries()) turns += await crowd.converse(index + 1, start);
  await crowd.sessions.close();
  return { sessions: SESSIONS, turns };
}

/** A Lehmer generator, so that the demo tells the same stories every time. */
function seeded(seed: number): () => number {
  return () => (seed = (seed * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;
}

class Crowd {
  readonly sessions: Sessions;
  private clock = 0;
  private readonly random = seeded(20_260_128);
  private readonly model = new SyntheticModel(this.random, (ms) => (this.clock += ms));

  constructor(log: SessionLog) {
    const settings = configure(BUILT_IN_SETTINGS, DEMO_CONFIG);
    this.sessions = new Sessions(log, { settings, model: this.model, now: () => this.clock });
  }

  /** In order. They grow over the period, and are rarer at night and at weekends. */
  arrivals(now: number): number[] {
    const times: number[] = [];
    while (times.length < SESSIONS) {
      const time = new Date(now - HOUR_MS / 4 - this.random() ** 1.2 * (DAYS * 24 - 1) * HOUR_MS);
      const byHour = time.getHours() >= 8 && time.getHours() < 19 ? 1 : 0.25;
      const byDay = time.getDay() % 6 === 0 ? 0.45 : 1;
      if (this.random() < byHour * byDay) times.push(time.getTime());
    }
    return times.sort((a, b) => a - b);
  }

  /** Gives the number of turns. */
  async converse(number: number, start: number): Promise<number> {
    this.clock = start;
    const due: { at: number; finish: () => Promise<void> }[] = [];
    const session = new DemoSession(this.sessions, `synthetic-${String(number).padStart(3, '0')}`, {
      later: (ms, finish) => due.push({ at: this.clock + ms, finish }),
    });
    const user = Math.floor(this.random() * USERS);
    const tags = {
      traffic: 'synthetic',
      tenant: TENANTS[user % TENANTS.length] ?? '',
      channel: this.oneOf(CHANNELS),
      release: number < SESSIONS / 2 ? '2.3' : '2.4',
    };
    let last = await session.write({ type: 'configure', body: { userId: `user-${user + 1}`, tags } });

    for (let stories = this.oneOf([1, 1, 2, 2, 3, 5]); stories > 0; stories--) {
      for (const beat of this.oneOf(WEIGHTED_STORIES)) {
        this.clock += 1500 + Math.round(9000 * this.random());
        last = (await this.act(session, beat, last)) ?? last;
      }
      for (const { at, finish } of due.splice(0)) {
        this.clock = Math.max(this.clock, at);
        await finish();
      }
    }
    return last.turn;
  }

  private async act(session: DemoSession, beat: Beat, last: Turn): Promise<Turn | undefined> {
    const say = (text: string, options?: WriteOptions): Promise<Turn> =>
      session.write({ type: 'say', body: { text } }, options);

    if (beat === 'click') {
      const { pills } = await session.state();
      if (!pills) return undefined;
      return session.write({
        type: 'click',
        body: { listId: pills.listId, optionId: this.oneOf(pills.options).id },
      });
    }
    if ('type' in beat) return session.write(beat);
    if ('verdict' in beat) return session.write({ type: 'giveFeedback', body: { turn: last.turn, ...beat } });
    if ('describe' in beat) {
      return say(this.oneOf(beat.describe), {
        receivedAt: performance.now() - this.model.expect(beat.means),
      });
    }
    if ('impatiently' in beat) {
      const called = this.model.stall();
      const overtaken = say(beat.impatiently);
      await Promise.race([called, overtaken]);
      this.model.expect(-1);
      this.clock += 900;
      return (await Promise.all([say('stop'), overtaken]))[0];
    }
    return say(this.oneOf(beat));
  }

  private oneOf<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.random() * choices.length)] as T;
  }
}
