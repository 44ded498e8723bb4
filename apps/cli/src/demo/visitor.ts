import type { Sessions, Turn, WriteOptions } from '@whichone/engine';
import { DemoSession } from './demo-session.js';
import type { Luck } from './luck.js';
import { type Beat, STORIES, storyIn } from './stories.js';
import type { SyntheticModel } from './synthetic-model.js';

const USERS = 48;
const REGIONS = ['north', 'north', 'north', 'south', 'south', 'west'];
const CHANNELS = ['web', 'web', 'mobile', 'voice'];
/** Of the first users. The rest write English. */
const LOCALES = ['es', 'es', 'es', 'de', 'de', 'fr', 'pt', 'ja'];
const WEIGHTED_STORIES = STORIES.flatMap(({ weight, beats }) => Array.from({ length: weight }, () => beats));

export interface World {
  readonly sessions: Sessions;
  readonly luck: Luck;
  readonly clock: { now: number };
  readonly model: SyntheticModel;
}

/** A made-up user, who acts out a few stories in one session. */
export class Visitor {
  private readonly session: DemoSession;
  private readonly due: { at: number; finish: () => Promise<void> }[] = [];

  constructor(
    private readonly world: World,
    sessionId: string,
  ) {
    this.session = new DemoSession(world.sessions, sessionId, {
      later: (ms, finish) => this.due.push({ at: world.clock.now + ms, finish }),
    });
  }

  /** Gives the number of turns. */
  async visit(release: string): Promise<number> {
    const { luck, clock } = this.world;
    const user = Math.floor(luck.next() * USERS);
    const locale = LOCALES[user];
    const region = REGIONS[user % REGIONS.length] ?? '';
    const tags = { traffic: 'synthetic', region, channel: luck.oneOf(CHANNELS), release };
    const body = { userId: `user-${user + 1}`, tags, ...(locale && { locale }) };
    let last = await this.session.write({ type: 'configure', body });

    for (let stories = luck.oneOf([1, 1, 2, 2, 3, 5]); stories > 0; stories--) {
      for (const beat of locale ? storyIn(locale) : luck.oneOf(WEIGHTED_STORIES)) {
        clock.now += 1500 + Math.round(9000 * luck.next());
        last = (await this.act(beat, last)) ?? last;
      }
      for (const { at, finish } of this.due.splice(0)) {
        clock.now = Math.max(clock.now, at);
        await finish();
      }
    }
    return last.turn;
  }

  private async act(beat: Beat, last: Turn): Promise<Turn | undefined> {
    const { session } = this;
    const { luck, model } = this.world;
    if (beat === 'click') return this.clickAPill();
    if ('type' in beat) return session.write(beat);
    if ('verdict' in beat) return session.write({ type: 'giveFeedback', body: { turn: last.turn, ...beat } });
    if ('describe' in beat)
      return this.say(luck.oneOf(beat.describe), {
        receivedAt: performance.now() - model.expect(beat.means),
      });
    return 'impatiently' in beat ? this.stopTheModel(beat.impatiently) : this.say(luck.oneOf(beat));
  }

  private say(text: string, options?: WriteOptions): Promise<Turn> {
    return this.session.write({ type: 'say', body: { text } }, options);
  }

  private async clickAPill(): Promise<Turn | undefined> {
    const { pills } = await this.session.state();
    if (!pills) return undefined;
    const optionId = this.world.luck.oneOf(pills.options).id;
    return this.session.write({ type: 'click', body: { listId: pills.listId, optionId } });
  }

  private async stopTheModel(text: string): Promise<Turn> {
    const { model, clock } = this.world;
    const called = model.stall();
    const overtaken = this.say(text);
    await Promise.race([called, overtaken]);
    model.expect(-1);
    clock.now += 900;
    return (await Promise.all([this.say('stop'), overtaken]))[0];
  }
}
